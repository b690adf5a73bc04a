import type { NightRange } from '@workation/shared/contracts/catalog-console';
import type { ErrorCode } from '@workation/shared/errors';
import { type Day, addDays, daysBetween, nightsOf, weekdayOf } from '@workation/shared/rules/dates';
import { type Caller, type Trx, Refusal } from '../../platform';
import { lockOwnPackage } from './own-package';

export const HORIZON_DAYS = 731;
const SUBJECTS = {
  재고: { code: 'STOCK-0003', asTopic: '재고는' },
  요금: { code: 'RATE-0002', asTopic: '요금은' },
} as const;

export interface Room {
  id: number;
  name: string;
  packageId: number;
  defaultRooms: number;
  weekendPrice: number | null;
}

/** The nights of the range that are still to come. */
export function nightsToChange(
  { from, to, weekdays }: NightRange,
  today: Day,
  subject: keyof typeof SUBJECTS,
): Day[] {
  const { code, asTopic } = SUBJECTS[subject];
  if (to < from) throw new Refusal(code, '종료일은 시작일보다 빠를 수 없습니다.');
  if (to < today) throw new Refusal(code, `지난 날짜의 ${asTopic} 바꿀 수 없습니다.`);
  if (daysBetween(today, to) > HORIZON_DAYS)
    throw new Refusal(code, `${asTopic} 오늘부터 2년 안의 날짜만 정할 수 있습니다.`);

  const nights = nightsOf(from < today ? today : from, addDays(to, 1)).filter(
    (night) => weekdays?.includes(weekdayOf(night)) ?? true,
  );
  if (nights.length === 0) throw new Refusal(code, '이 기간에는 고른 요일이 없습니다.');
  return nights;
}

/** The caller's own room, under its package's lock. */
export async function lockRoom(
  trx: Trx,
  caller: Caller,
  optionId: number,
  whenNoRoom: ErrorCode,
): Promise<Room> {
  const read = () =>
    trx
      .selectFrom('options')
      .innerJoin('businesses', 'businesses.id', 'options.businessId')
      .select(['options.id', 'options.name', 'defaultRooms', 'weekendPrice'])
      .select(['category', 'packageId'])
      .where('options.id', '=', optionId)
      .executeTakeFirstOrThrow(() => new Refusal('COMMON-0004', '객실을 찾을 수 없습니다.'));
  await lockOwnPackage(trx, caller, (await read()).packageId);
  // The editor whose lock this waited for may have changed the room, or removed it.
  const room = await read();
  if (room.category !== 'ACCOMMODATION') throw new Refusal(whenNoRoom);
  return room;
}

/** One value for each night, as `3실 5일, 0실 2일`. */
export function tally(values: string[]): string {
  return [...new Set(values)]
    .map((value) => `${value} ${values.filter((each) => each === value).length}일`)
    .join(', ');
}
