import type { BookingDetail } from '@workation/shared/contracts/bookings/replies';
import { Link } from '@workation/shared/host';
import { formatDeadline } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import type { Tone } from '@workation/shared/ui/badge';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';
import { changeStep } from './change-step';

function noteFor(booking: BookingDetail): [Tone, string] | undefined {
  const { status, deadline, refundAmount, history } = booking;
  const until = deadline ? formatDeadline(deadline) : '기한 안에';
  if (status === '결제대기' && booking.cardConfirming) {
    return [
      'info',
      '카드 결제 결과를 확인하고 있습니다. 다시 결제하거나 입금하지 말고 기다려 주세요.',
    ];
  }
  if (status === '결제대기' && history.at(-2)?.status === '결제완료') {
    return [
      'warning',
      `잘못 기록된 입금을 지웠습니다. ${until} 결제하면 예약이 확정됩니다. 이미 입금하셨다면 다시 보내지 말고 1:1 문의로 알려 주세요.`,
    ];
  }
  const refund = formatWon(refundAmount ?? 0);
  const notes: Partial<Record<string, [Tone, string]>> = {
    승인대기: ['info', `호스트가 ${until} 승인 여부를 알려 드립니다. 결제는 그다음입니다.`],
    결제대기: [
      'info',
      `${booking.isInstant ? '객실을 잡아 두었습니다' : '호스트가 승인했습니다'}. ${until} 결제하면 예약이 확정됩니다.`,
    ],
    결제완료: ['success', '예약이 확정되었습니다. 현장에서 QR 패스를 보여 주세요.'],
    반려: ['warning', '호스트가 이 예약을 받지 못했습니다.'],
    만료: ['neutral', '기한이 지나 예약이 끝났습니다. 다시 요청할 수 있습니다.'],
    취소: ['neutral', '취소된 예약입니다.'],
    환불대기: ['info', `예약이 취소되어 ${refund}을 돌려드릴 예정입니다.`],
    환불: ['neutral', `예약이 취소되어 ${refund}을 돌려드렸습니다.`],
  };
  return notes[status];
}

/** Where the booking stands, and what happens next. */
export function StatusNote({ booking }: { booking: BookingDetail }): ReactNode {
  const [tone, note] = noteFor(booking) ?? [];
  const { change, history, cardConfirming } = booking;
  const lastMove = history.findLast(({ status }, at) => status !== history[at - 1]?.status);
  const reason = !cardConfirming && lastMove?.reason;
  const { event, reason: why } = history.at(-1) ?? {};
  return (
    <>
      {note && (
        <Callout tone={tone}>
          <p>{note}</p>
          {reason && <p>사유: {reason}</p>}
        </Callout>
      )}
      {change && (
        <Callout tone="info">
          <p>
            {cardConfirming ? '차액의 카드 결제 결과를 확인하고 있습니다.' : changeStep(change)}
          </p>
          <p>{change.differences.join(' · ')}</p>
        </Callout>
      )}
      {(event === '변경 반려' || event === '변경 만료') && (
        <Callout tone="warning">
          {event}로 예약은 변경 전 그대로입니다. {why && `사유: ${why}`}
        </Callout>
      )}
      {booking.needsRefundAccount && (
        <Callout tone="warning">
          환불은 계좌로 보내 드립니다. 환불받을 계좌를 알려 주셔야 보낼 수 있습니다.
        </Callout>
      )}
      {booking.paymentFlag && (
        <Callout tone="warning">
          {booking.paymentFlag} <Link to={`/booking/${booking.id}/pay`}>결제 내역 보기</Link>
        </Callout>
      )}
    </>
  );
}
