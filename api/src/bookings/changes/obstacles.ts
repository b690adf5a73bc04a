import { type Db, type Services, Refusal, hook } from '../../platform';
import { readLines } from '../booking-record';
import { isOverdue } from '../move-booking';
import type { Booking, Change } from '../tables';
import type { NewStay } from './change-plan';
import { quantityOf } from './differences';

/** Why a booking takes no change at all. */
export function whyUnchangeable({ clock }: Services, booking: Booking): Refusal | null {
  const { status, endDate, claimFiled } = booking;
  const refuse = (why: string): Refusal => new Refusal('CHANGE-0004', why, { status });
  if (status === '이용완료' || (status === '결제완료' && endDate < clock.today())) {
    return refuse('일정이 끝난 예약은 변경할 수 없습니다.');
  }
  if (status !== '결제완료') {
    return refuse(`결제를 마친 예약만 변경할 수 있습니다. 지금은 '${status}' 상태입니다.`);
  }
  return claimFiled ? refuse('지원금을 청구한 예약은 변경할 수 없습니다.') : null;
}

/** Why the booking cannot become this stay, given what has been used and who is on its roster. */
export async function whyNotThisStay(
  services: Services,
  db: Db,
  booking: Booking,
  { stay, subsidy }: { stay: NewStay; subsidy: { obstacle: string | null } | null },
): Promise<Refusal | null> {
  const used = await hook(services, 'usedQuantities')(db, booking.id);
  for (const { id, optionId, name } of await readLines(db, booking)) {
    const count = used.get(id) ?? 0;
    if (quantityOf(stay, optionId) >= count) continue;
    const message = `‘${name}’ ${count}개는 이미 이용해서 뺄 수 없습니다.`;
    return new Refusal('CHANGE-0005', message);
  }
  if (stay.startDate !== booking.startDate) {
    const uses = await hook(services, 'describeUse')(db, booking.id);
    const message = '이용을 시작한 예약은 체크인 날짜를 바꿀 수 없습니다.';
    if (uses.length > 0) return new Refusal('CHANGE-0005', message);
  }
  return subsidy?.obstacle ? new Refusal('CHANGE-0007', subsidy.obstacle) : null;
}

/** Why an open change can no longer take effect, whether or not the sweep has come by. */
export async function whyItLapses(
  services: Services,
  db: Db,
  booking: Booking,
  change: Change,
): Promise<string | null> {
  if (isOverdue(change, services.clock.now())) {
    return `기한 안에 ${change.status === '승인대기' ? '호스트가 답변하지' : '차액이 결제되지'} 않았습니다.`;
  }
  const refusal = whyUnchangeable(services, booking);
  if (refusal) return refusal.message;
  const stay = change.plan;
  const subsidy = await hook(services, 'subsidyAfter')(db, booking, stay);
  return (await whyNotThisStay(services, db, booking, { stay, subsidy }))?.message ?? null;
}
