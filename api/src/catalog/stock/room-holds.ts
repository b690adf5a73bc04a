import { type Day, daysBetween, formatDay, nightsOf } from '@workation/shared/rules/dates';
import { sql } from 'kysely';
import type { Db } from '../../platform/database';
import { Refusal } from '../../platform/refusal';

export interface RoomHold {
  startDate: Day;
  /** The check-out day, which uses no room. */
  endDate: Day;
  /** Accommodation options, each at most once. */
  rooms: readonly { optionId: number; quantity: number }[];
}

export interface LockedNight {
  optionId: number;
  night: Day;
  onSale: number;
  held: number;
}

/**
 * Locks these options' nights until the transaction ends, first creating any that still follow the
 * option's default. Everyone takes the rows in one order, so two writers cannot deadlock. The
 * share lock keeps an option from being deleted under its new rows.
 */
export async function lockNights(
  trx: Db,
  optionIds: readonly number[],
  nights: readonly Day[],
): Promise<LockedNight[]> {
  await sql`
    insert into room_nights (option_id, night, on_sale)
    select id, night, default_rooms from options, unnest(${nights}::date[]) as night
    where id = any(${optionIds}::integer[])
    order by id, night
    for key share of options
    on conflict do nothing`.execute(trx);
  return trx
    .selectFrom('roomNights')
    .select(['optionId', 'night', 'onSale', 'held'])
    .where('optionId', '=', sql<number>`any(${optionIds}::integer[])`)
    .where('night', '=', sql<Day>`any(${nights}::date[])`)
    .orderBy('optionId')
    .orderBy('night')
    .forNoKeyUpdate()
    .execute();
}

function lockStay(trx: Db, { rooms, startDate, endDate }: RoomHold): Promise<LockedNight[]> {
  const optionIds = rooms.map(({ optionId }) => optionId);
  return lockNights(trx, optionIds, nightsOf(startDate, endDate));
}

async function changeHeld(trx: Db, hold: RoomHold, sign: 1 | -1): Promise<void> {
  for (const { optionId, quantity } of hold.rooms) {
    await trx
      .updateTable('roomNights')
      .set((eb) => ({ held: eb('held', '+', sign * quantity) }))
      .where('optionId', '=', optionId)
      .where('night', '>=', hold.startDate)
      .where('night', '<', hold.endDate)
      .execute();
  }
}

function soldOut({ optionId, night, onSale, held }: LockedNight): Refusal {
  const roomsLeft = onSale - held;
  const message =
    roomsLeft > 0
      ? `${formatDay(night)}에는 선택한 객실이 ${roomsLeft}개만 남아 있습니다. 수량이나 날짜를 바꿔 주세요.`
      : `${formatDay(night)}에는 선택한 객실이 매진되었습니다. 다른 객실이나 날짜를 골라 주세요.`;
  return new Refusal('PACKAGE-0002', message, { optionId, night, roomsLeft });
}

/** Takes the rooms for every night of the stay, or refuses and takes none. */
export async function holdRooms(trx: Db, hold: RoomHold): Promise<void> {
  if (hold.rooms.length === 0) return;
  const wanted = new Map(hold.rooms.map(({ optionId, quantity }) => [optionId, quantity]));
  const nights = await lockStay(trx, hold);
  if (nights.length < wanted.size * daysBetween(hold.startDate, hold.endDate)) {
    throw new Refusal('PACKAGE-0002', '선택한 객실의 판매가 끝났습니다. 다른 객실을 골라 주세요.');
  }
  const short = nights.find(
    ({ optionId, onSale, held }) => onSale - held < (wanted.get(optionId) ?? 0),
  );
  if (short) throw soldOut(short);
  await changeHeld(trx, hold, 1);
}

/** Gives back what `holdRooms` took. The caller makes sure that this happens once. */
export async function releaseRooms(trx: Db, hold: RoomHold): Promise<void> {
  if (hold.rooms.length === 0) return;
  await lockStay(trx, hold);
  await changeHeld(trx, hold, -1);
}
