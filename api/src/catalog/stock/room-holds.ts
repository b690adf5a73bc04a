import { type Day, formatDay, nightsOf } from '@workation/shared/rules/dates';
import { sql } from 'kysely';
import type pg from 'pg';
import { type Trx, Refusal } from '../../platform';

/** What the `hold_rooms` function raises. */
const TOO_FEW_ROOMS = 'WK001';
const NO_SUCH_ROOM = 'WK002';

/** Accommodation options, each at most once, and how many of each on every one of the nights. */
export interface RoomHold {
  optionIds: number[];
  quantities: number[];
  nights: Day[];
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

function explainShortage(error: pg.DatabaseError): never {
  if (error.code === NO_SUCH_ROOM) {
    throw new Refusal('PACKAGE-0002', '선택한 객실의 판매가 끝났습니다. 다른 객실을 골라 주세요.');
  }
  if (error.code !== TOO_FEW_ROOMS || !error.detail) throw error;
  const short = JSON.parse(error.detail) as { optionId: number; night: Day; roomsLeft: number };
  const night = formatDay(short.night);
  const message =
    short.roomsLeft > 0
      ? `${night}에는 선택한 객실이 ${short.roomsLeft}개만 남아 있습니다. 수량이나 날짜를 바꿔 주세요.`
      : `${night}에는 선택한 객실이 매진되었습니다. 다른 객실이나 날짜를 골라 주세요.`;
  throw new Refusal('PACKAGE-0002', message, short);
}

/** Locks, counts and then takes the rooms: on every night, or on none. */
export async function holdRooms(trx: Trx, hold: RoomHold): Promise<void> {
  const { optionIds, quantities, nights } = hold;
  await sql`select hold_rooms(${optionIds}, ${quantities}, ${nights})`
    .execute(trx)
    .catch(explainShortage);
}

/**
 * Gives back what `holdRooms` took, of the options that still exist. The caller makes sure that
 * this happens once. A room that was on sale only because it was booked does not come back.
 */
export async function releaseRooms(trx: Trx, hold: RoomHold): Promise<void> {
  const { optionIds, quantities, nights } = hold;
  await lockNights(trx, optionIds, nights);
  await sql`
    update room_nights set held = held - released.quantity,
      on_sale = coalesce((
        select greatest(target.quantity, held - released.quantity) from room_targets target
        where target.option_id = room_nights.option_id and target.night = room_nights.night
      ), on_sale)
    from unnest(${optionIds}::integer[], ${quantities}::integer[]) as released (id, quantity)
    where option_id = released.id and night = any(${nights}::date[])`.execute(trx);
}
