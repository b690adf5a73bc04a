import { type Day, formatDay, nightsOf } from '@workation/shared/rules/dates';
import { sql } from 'kysely';
import { type Trx, Refusal } from '../../platform';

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

function tooFewRooms({ optionId, night, onSale, held }: LockedNight): Refusal {
  const roomsLeft = onSale - held;
  const message =
    roomsLeft > 0
      ? `${formatDay(night)}에는 선택한 객실이 ${roomsLeft}개만 남아 있습니다. 수량이나 날짜를 바꿔 주세요.`
      : `${formatDay(night)}에는 선택한 객실이 매진되었습니다. 다른 객실이나 날짜를 골라 주세요.`;
  return new Refusal('PACKAGE-0002', message, { optionId, night, roomsLeft });
}

async function addToHeld(trx: Trx, { optionIds, quantities, nights }: RoomHold): Promise<void> {
  await sql`
    update room_nights
    set held = held + (${quantities}::integer[])[array_position(${optionIds}::integer[], option_id)]
    where option_id = any(${optionIds}) and night = any(${nights})`.execute(trx);
}

/** Locks, counts and then takes the rooms: on every night, or on none. */
export async function holdRooms(trx: Trx, hold: RoomHold): Promise<void> {
  const { optionIds, quantities, nights } = hold;
  const stock = await lockNights(trx, optionIds, nights);

  const short = stock.find(
    ({ optionId, onSale, held }) => onSale - held < quantities[optionIds.indexOf(optionId)]!,
  );
  if (short) throw tooFewRooms(short);
  if (stock.length < optionIds.length * nights.length) {
    throw new Refusal('PACKAGE-0002', '선택한 객실의 판매가 끝났습니다. 다른 객실을 골라 주세요.');
  }
  await addToHeld(trx, hold);
}

/**
 * Gives back what `holdRooms` took, of the options that still exist. The caller makes sure that
 * this happens once.
 */
export async function releaseRooms(trx: Trx, hold: RoomHold): Promise<void> {
  await lockNights(trx, hold.optionIds, hold.nights);
  await addToHeld(trx, { ...hold, quantities: hold.quantities.map((quantity) => -quantity) });
}
