import type { StockChange, StockChanged } from '@workation/shared/contracts/catalog-console';
import { type Day, formatDay } from '@workation/shared/rules/dates';
import { sql } from 'kysely';
import {
  type Caller,
  type Facts,
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
} from '../../platform';
import { type LockedNight, lockNights } from '../stock/room-holds';
import { lockRoom, nightsToChange, tally } from './room-edits';
import { readStockVersion } from './stock-version';

export function belowBooked(
  roomName: string,
  { night, held }: LockedNight,
  bookedNights?: number,
): Refusal {
  const message = `‘${roomName}’ 객실은 ${formatDay(night)}에 이미 ${held}실이 예약되어 있어 그보다 적게 줄일 수 없습니다.`;
  return new Refusal('STOCK-0001', message, { night, booked: held, bookedNights });
}

const factsOf = (onSale: number[]): Facts => ({
  '판매 객실': tally(onSale.map((rooms) => `${rooms}실`)),
});

async function writeStock(
  trx: Trx,
  optionId: number,
  nights: Day[],
  short: LockedNight[],
  quantity: number,
): Promise<void> {
  await trx
    .updateTable('roomNights')
    .set({ onSale: sql`greatest(held, ${quantity})`, custom: true })
    .where('optionId', '=', optionId)
    .where('night', 'in', nights)
    .execute();
  await trx
    .deleteFrom('roomTargets')
    .where('optionId', '=', optionId)
    .where('night', 'in', nights)
    .execute();
  if (short.length === 0) return;
  await trx
    .insertInto('roomTargets')
    .values(short.map(({ night }) => ({ optionId, night, quantity })))
    .execute();
}

/** Changes every night of the range or none. */
export async function setStock(
  services: Services,
  trx: Trx,
  caller: Caller,
  optionId: number,
  change: StockChange,
): Promise<StockChanged> {
  const { quantity, keepBooked } = change;
  const room = await lockRoom(trx, caller, optionId, 'STOCK-0002');
  const nights = nightsToChange(change, services.clock.today(), '재고');
  const locked = await lockNights(trx, [optionId], nights);
  const before = factsOf(locked.map(({ onSale }) => onSale));
  assertSeen(change.version, { facts: before, version: await readStockVersion(trx, room) });

  const short = locked.filter(({ held }) => held > quantity);
  if (short[0] && !keepBooked) throw belowBooked(room.name, short[0], short.length);
  await writeStock(trx, optionId, nights, short, quantity);

  const after = factsOf(locked.map(({ held }) => Math.max(held, quantity)));
  await audit(services, trx, {
    actorId: caller.id,
    action: '객실 재고 변경',
    target: `패키지 ${room.packageId}`,
    detail: `${room.name} ${nights[0]} ~ ${nights.at(-1)} · ${describeChanges(before, after) || `${quantity}실 그대로`}`,
  });
  return { nights: nights.length, ...(keepBooked && { bookedNights: short.length }) };
}
