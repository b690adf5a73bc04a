import type { BookingSummary } from '@workation/shared/contracts/bookings/replies';
import { Link } from '@workation/shared/host';
import { formatDeadline } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
import { formatWon } from '@workation/shared/rules/price';
import { Icon } from '@workation/shared/ui/icon';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';
import styles from './booking-card.module.css';
import { changeStep } from './change-step';
import { passPath } from './pass-path';
import { StatusBadge } from './status-badge';

function nextStepOf(booking: BookingSummary): string | undefined {
  const { status, deadline } = booking;
  if (booking.needsRefundAccount) return '환불받을 계좌를 알려 주세요.';
  if (booking.cardConfirming) return '카드 결제 결과를 확인하고 있습니다.';
  if (booking.change) return changeStep(booking.change);
  const until = deadline ? formatDeadline(deadline) : '기한 안에';
  const steps: Partial<Record<string, string>> = {
    승인대기: `${until} 호스트가 답합니다.`,
    결제대기: `${until} 결제해 주세요.`,
    결제완료: '현장에서 패스를 보여 주세요.',
    이용완료: '이용 내역은 패스에 남아 있습니다.',
  };
  return steps[status];
}

function NextStep({ booking }: { booking: BookingSummary }): ReactNode {
  const { id, status, qrCode, paymentFlag } = booking;
  const note = paymentFlag ?? nextStepOf(booking);
  if (!note) return null;
  return (
    <div className={styles.next}>
      <p>{note}</p>
      {booking.needsRefundAccount && (
        <LinkButton to={`/booking/${id}/pay`} size="small">
          환불 계좌 입력
        </LinkButton>
      )}
      {(booking.change ?? booking).status === '결제대기' && !booking.cardConfirming && (
        <LinkButton to={`/booking/${id}/pay`} size="small">
          결제하기
        </LinkButton>
      )}
      {qrCode && (
        <LinkButton
          to={passPath(qrCode)}
          size="small"
          variant={status === '결제완료' ? 'primary' : 'secondary'}
        >
          <Icon name="qr" size={16} />
          QR 패스
        </LinkButton>
      )}
    </div>
  );
}

export function BookingCard({ booking }: { booking: BookingSummary }): ReactNode {
  const { id, status, packageRespDto, headcount, totalPrice } = booking;
  return (
    <li className={styles.card}>
      <Link to={`/mypage/booking/${id}`} className={styles.summary}>
        <div className={styles.top}>
          <StatusBadge status={status} />
          <span>예약번호 {id}</span>
          <Icon name="next" size={18} />
        </div>
        <h2>{packageRespDto.name}</h2>
        <div className={styles.facts}>
          <span>
            {formatStay(booking)} · {headcount}명
          </span>
          <strong>{formatWon(totalPrice)}</strong>
        </div>
      </Link>
      <NextStep booking={booking} />
    </li>
  );
}
