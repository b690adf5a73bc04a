import type { StockChange, StockChanged } from '@workation/shared/contracts/catalog-console';
import {
  type Day,
  addDays,
  daysBetween,
  formatDay,
  nightsOf,
  weekdayOf,
} from '@workation/shared/rules/dates';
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
import { lockOwnPackage } from './own-package';
import { readStockVersion } from './stock-version';

const STOCK_HORIZON_DAYS = 731;

export function belowBooked(
  roomName: string,
  { night, held }: LockedNight,
  bookedNights?: number,
): Refusal {
  const message = `‘${roomName}’ 객실은 ${formatDay(night)}에 이미 ${held}실이 예약되어 있어 그보다 적게 줄일 수 없습니다.`;
  return new Refusal('STOCK-0001', message, { night, booked: held, bookedNights });
}

function nightsToChange({ from, to, weekdays }: StockChange, today: Day): Day[] {
  if (to < from) throw new Refusal('STOCK-0003', '종료일은 시작일보다 빠를 수 없습니다.');
  if (to < today) throw new Refusal('STOCK-0003', '지난 날짜의 재고는 바꿀 수 없습니다.');
  if (daysBetween(today, to) > STOCK_HORIZON_DAYS)
    throw new Refusal('STOCK-0003', '재고는 오늘부터 2년 안의 날짜만 정할 수 있습니다.');
  const nights = nightsOf(from < today ? today : from, addDays(to, 1)).filter(
    (night) => weekdays?.includes(weekdayOf(night)) ?? true,
  );
  if (nights.length === 0) throw new Refusal('STOCK-0003', '이 기간에는 고른 요일이 없습니다.');
  return nights;
}

async function lockRoom(trx: Trx, caller: Caller, optionId: number) {
  const read = () =>
    trx
      .selectFrom('options')
      .innerJoin('businesses', 'businesses.id', 'options.businessId')
      .select(['options.id', 'options.name', 'defaultRooms', 'category', 'packageId'])
      .where('options.id', '=', optionId)
      .executeTakeFirstOrThrow(() => new Refusal('COMMON-0004', '객실을 찾을 수 없습니다.'));
  await lockOwnPackage(trx, caller, (await read()).packageId);
  // The editor whose lock this waited for may have changed the room, or removed it.
  const room = await read();
  if (room.category !== 'ACCOMMODATION') throw new Refusal('STOCK-0002');
  return room;
}

/** `3실 5일, 0실 2일` */
function factsOf(onSale: number[]): Facts {
  const counted = [...new Set(onSale)].map(
    (rooms) => `${rooms}실 ${onSale.filter((each) => each === rooms).length}일`,
  );
  return { '판매 객실': counted.join(', ') };
}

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
  const room = await lockRoom(trx, caller, optionId);
  const nights = nightsToChange(change, services.clock.today());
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
