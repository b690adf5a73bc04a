import { type Day, formatDay, nightsOf } from '@workation/shared/rules/dates';
import { type RawBuilder, sql } from 'kysely';
import type pg from 'pg';
import { type Db, type Trx, Refusal } from '../../platform';

/** What the `hold_rooms` function raises. */
const TOO_FEW_ROOMS = 'WK001';
const NO_SUCH_ROOM = 'WK002';

/** Accommodation options, each at most once, and how many of each on every one of the nights. */
export interface RoomHold {
  optionIds: number[];
  quantities: number[];
  nights: Day[];
}

/** Rooms of one option on one night. */
export interface RoomNight {
  optionId: number;
  night: Day;
  quantity: number;
}

export interface LockedNight {
  optionId: number;
  night: Day;
  onSale: number;
  held: number;
}

/** The check-out day uses no room. */
export function roomHold(
  { startDate, endDate }: { startDate: Day; endDate: Day },
  rooms: readonly { optionId: number; quantity: number }[],
): RoomHold {
  return {
    optionIds: rooms.map(({ optionId }) => optionId),
    quantities: rooms.map(({ quantity }) => quantity),
    nights: nightsOf(startDate, endDate),
  };
}

/** Locks these options' nights, in the one safe order, until the transaction ends. */
export async function lockNights(
  trx: Trx,
  optionIds: readonly number[],
  nights: readonly Day[],
): Promise<LockedNight[]> {
  const locked = sql<LockedNight>`
    select option_id, night, on_sale, held from lock_nights(${optionIds}, ${nights})`;
  return (await locked.execute(trx)).rows;
}

const noSuchRoom = (): Refusal =>
  new Refusal('PACKAGE-0002', '선택한 객실의 판매가 끝났습니다. 다른 객실을 골라 주세요.');

function shortage(short: { optionId: number; night: Day; roomsLeft: number }): Refusal {
  const night = formatDay(short.night);
  const message =
    short.roomsLeft > 0
      ? `${night}에는 선택한 객실이 ${short.roomsLeft}개만 남아 있습니다. 수량이나 날짜를 바꿔 주세요.`
      : `${night}에는 선택한 객실이 매진되었습니다. 다른 객실이나 날짜를 골라 주세요.`;
  return new Refusal('PACKAGE-0002', message, short);
}

function explainShortage(error: pg.DatabaseError): never {
  if (error.code === NO_SUCH_ROOM) throw noSuchRoom();
  if (error.code !== TOO_FEW_ROOMS || !error.detail) throw error;
  throw shortage(JSON.parse(error.detail) as Parameters<typeof shortage>[0]);
}

/** Locks, counts and then takes the rooms: on every night, or on none. */
export async function holdRooms(trx: Trx, hold: RoomHold): Promise<void> {
  const { optionIds, quantities, nights } = hold;
  await sql`select hold_rooms(${optionIds}, ${quantities}, ${nights})`
    .execute(trx)
    .catch(explainShortage);
}

/** `rooms` as a table, with one row for each option and night. */
function asTable(rooms: readonly RoomNight[]): RawBuilder<unknown> {
  return sql`(
    select "optionId" as id, night, sum(quantity)::integer as quantity
    from json_to_recordset(${JSON.stringify(rooms)}::json)
      as given ("optionId" integer, night date, quantity integer)
    group by 1, 2)`;
}

/** Refuses unless these rooms are free. Without their locks, that is only advice. */
export async function assertRoomsFree(db: Db, rooms: readonly RoomNight[]): Promise<void> {
  const { rows } = await sql<{ optionId: number; night: Day; roomsLeft: number | null }>`
    select wanted.id as option_id, wanted.night, coalesce(on_sale - held, default_rooms) as rooms_left
    from ${asTable(rooms)} wanted
    left join options on options.id = wanted.id
    left join room_nights on option_id = wanted.id and room_nights.night = wanted.night
    where coalesce(on_sale - held, default_rooms, 0) < quantity
    order by wanted.night, wanted.id limit 1`.execute(db);
  const [short] = rows;
  if (!short) return;
  throw short.roomsLeft === null
    ? noSuchRoom()
    : shortage({ ...short, roomsLeft: short.roomsLeft });
}

function lockEvery(trx: Trx, rooms: readonly RoomNight[]): Promise<LockedNight[]> {
  const optionIds = new Set(rooms.map(({ optionId }) => optionId));
  return lockNights(trx, [...optionIds], [...new Set(rooms.map(({ night }) => night))]);
}

/** As `holdRooms`, for rooms that differ from night to night. */
export async function holdNights(trx: Trx, rooms: readonly RoomNight[]): Promise<void> {
  await lockEvery(trx, rooms);
  await assertRoomsFree(trx, rooms);
  await sql`
    update room_nights set held = held + taken.quantity from ${asTable(rooms)} taken
    where option_id = taken.id and room_nights.night = taken.night`.execute(trx);
}

/**
 * Gives back rooms that were held, of the options that still exist. The caller makes sure that this
 * happens once, and gives all of a transaction's in one call, which keeps the locks in order. A room
 * that was on sale only because it was booked does not come back.
 */
export async function releaseRooms(trx: Trx, rooms: readonly RoomNight[]): Promise<void> {
  await lockEvery(trx, rooms);
  await sql`
    update room_nights set held = held - released.quantity,
      on_sale = coalesce((
        select greatest(target.quantity, held - released.quantity) from room_targets target
        where target.option_id = room_nights.option_id and target.night = room_nights.night
      ), on_sale)
    from ${asTable(rooms)} released
    where option_id = released.id and room_nights.night = released.night`.execute(trx);
}
