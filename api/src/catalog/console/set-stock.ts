import type { StockChange } from '@workation/shared/contracts/catalog-console';
import {
  type Day,
  addDays,
  daysBetween,
  formatDay,
  nightsOf,
  weekdayOf,
} from '@workation/shared/rules/dates';
import { type Caller, type Services, Refusal, audit } from '../../platform';
import { type LockedNight, lockNights } from '../stock/room-holds';
import { ownPackage } from './own-package';

const STOCK_HORIZON_DAYS = 731;

export function belowBooked(roomName: string, { night, held }: LockedNight): Refusal {
  const message = `‘${roomName}’ 객실은 ${formatDay(night)}에 이미 ${held}실이 예약되어 있어 그보다 적게 줄일 수 없습니다.`;
  return new Refusal('STOCK-0001', message, { night, booked: held });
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

/** Changes every night of the range or none, and returns how many there were. */
export function setStock(
  services: Services,
  caller: Caller,
  optionId: number,
  change: StockChange,
): Promise<number> {
  return services.db.transaction().execute(async (trx) => {
    const option = await trx
      .selectFrom('options')
      .innerJoin('businesses', 'businesses.id', 'options.businessId')
      .select(['options.name', 'category', 'packageId'])
      .where('options.id', '=', optionId)
      .forKeyShare('options')
      .executeTakeFirst();
    if (!option) throw new Refusal('COMMON-0004', '객실을 찾을 수 없습니다.');
    await ownPackage(trx, caller, option.packageId);
    if (option.category !== 'ACCOMMODATION') throw new Refusal('STOCK-0002');

    const nights = nightsToChange(change, services.clock.today());
    const short = (await lockNights(trx, [optionId], nights)).find(
      ({ held }) => held > change.quantity,
    );
    if (short) throw belowBooked(option.name, short);
    await trx
      .updateTable('roomNights')
      .set({ onSale: change.quantity, custom: true })
      .where('optionId', '=', optionId)
      .where('night', 'in', nights)
      .execute();
    await audit(services, trx, {
      actorId: caller.id,
      action: '객실 재고 변경',
      target: `패키지 ${option.packageId}`,
      detail: `${option.name}: ${nights[0]} ~ ${nights.at(-1)} 중 ${nights.length}일, ${change.quantity}실`,
    });
    return nights.length;
  });
}
