import { type Day, formatDay, nightsOf } from '@workation/shared/rules/dates';
import { type RawBuilder, sql } from 'kysely';
import type pg from 'pg';
import type { Db } from '../../platform/database';
import { Refusal } from '../../platform/refusal';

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
  trx: Db,
  optionIds: readonly number[],
  nights: readonly Day[],
): Promise<LockedNight[]> {
  const locked = sql<LockedNight>`
    select option_id, night, on_sale, held from lock_nights(${optionIds}, ${nights})`;
  return (await locked.execute(trx)).rows;
}

/**
 * Takes the rooms for every night, or fails the statement that it is part of. Give that failure to
 * `explainShortage`.
 */
export function takeRooms({ optionIds, quantities, nights }: RoomHold): RawBuilder<void> {
  return sql`hold_rooms(${optionIds}, ${quantities}, ${nights})`;
}

/** Throws the refusal for a failed `takeRooms`, and any other error as it is. */
export function explainShortage(error: pg.DatabaseError): never {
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

/**
 * Gives back what `takeRooms` took, of the options that still exist. The caller makes sure that
 * this happens once.
 */
export async function releaseRooms(trx: Db, hold: RoomHold): Promise<void> {
  const { optionIds, quantities, nights } = hold;
  await lockNights(trx, optionIds, nights);
  await sql`
    update room_nights set held = held - released.quantity
    from unnest(${optionIds}::integer[], ${quantities}::integer[]) as released (id, quantity)
    where option_id = released.id and night = any(${nights}::date[])`.execute(trx);
}
