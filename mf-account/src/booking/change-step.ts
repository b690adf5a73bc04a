import type { BookingSummary } from '@workation/shared/contracts/bookings/replies';
import { formatDeadline } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';

/** What an open change waits for. */
export function changeStep({
  status,
  due,
  deadline,
}: NonNullable<BookingSummary['change']>): string {
  const until = deadline ? formatDeadline(deadline) : '기한 안에';
  return status === '결제대기'
    ? `변경이 승인되었습니다. ${until} 차액 ${formatWon(due)}을 결제해 주세요.`
    : `변경 요청에 호스트가 ${until} 답합니다.`;
}
