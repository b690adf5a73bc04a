import type { RefundSchedule as Schedule } from '@workation/shared/contracts/bookings';
import { formatDeadline } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';
import styles from './refund-schedule.module.css';

interface RefundNotesProps {
  graceHours: number;
  isPaid?: boolean;
  /** List items that come first. */
  children?: ReactNode;
}

export function RefundNotes({ graceHours, isPaid, children }: RefundNotesProps): ReactNode {
  return (
    <ul>
      {children}
      {!isPaid && <li>결제 전에는 언제든 무료로 취소할 수 있습니다.</li>}
      {!isPaid && graceHours > 0 && (
        <li>결제 후 {graceHours}시간 안에 취소하면 전액 환불됩니다. 체크인 당일은 제외됩니다.</li>
      )}
      <li>연락 없이 오지 않으면(노쇼) 지난 밤은 전액, 남은 밤은 당일 취소 기준으로 공제됩니다.</li>
      <li>
        예약을 줄이면 줄어든 금액에 같은 비율의 수수료가 붙고, 날짜를 미뤄도 그때까지 생긴 공제는
        남습니다.
      </li>
      <li>호스트 사정이나 천재지변으로 취소되면 전액 환불됩니다. 시각은 한국 시간 기준입니다.</li>
    </ul>
  );
}

interface RefundScheduleProps {
  schedule: Schedule;
  /** Once paid, the free hours after payment are already among the steps. */
  isPaid?: boolean;
}

export function RefundSchedule({
  schedule: { steps, graceHours },
  isPaid,
}: RefundScheduleProps): ReactNode {
  const lastLabel = steps.length > 1 ? '그 이후' : '지금부터';
  return (
    <div className={styles.schedule}>
      <table aria-label="취소 시점별 환불 금액">
        <thead>
          <tr>
            <th scope="col">취소 시점</th>
            <th scope="col">환불 금액</th>
          </tr>
        </thead>
        <tbody>
          {steps.map(({ until, refundAmount, deduction }, index) => (
            <tr key={until}>
              <th scope="row">
                {until ? formatDeadline(until) : lastLabel}{' '}
                {isPaid && index === 0 && <Badge tone="brand">지금</Badge>}
              </th>
              <td>
                <strong>{formatWon(refundAmount)}</strong>
                <small>{deduction > 0 ? `${formatWon(deduction)} 공제` : '전액 환불'}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <RefundNotes graceHours={graceHours} isPaid={isPaid} />
    </div>
  );
}
