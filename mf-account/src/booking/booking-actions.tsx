import { apiUrl } from '@workation/shared/client';
import type { BookingDetail } from '@workation/shared/contracts/bookings/replies';
import { Slot } from '@workation/shared/remote/slot';
import { mayMove } from '@workation/shared/rules/booking-status';
import { buttonClass } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';
import styles from './booking-detail.module.css';
import { passPath } from './pass-path';
import { slotProps } from './slot-props';

export function BookingActions({ booking }: { booking: BookingDetail }): ReactNode {
  const { id, status, qrCode, paidAt, change } = booking;
  const mayCancel = mayMove(status, '취소') && !booking.claimFiled;
  return (
    <div className={styles.actions}>
      {booking.needsRefundAccount && (
        <LinkButton to={`/booking/${id}/pay`}>환불 계좌 입력</LinkButton>
      )}
      {qrCode && (
        <LinkButton to={passPath(qrCode)}>
          <Icon name="qr" size={18} />
          QR 패스
        </LinkButton>
      )}
      {status === '결제대기' && !booking.cardConfirming && (
        <LinkButton to={`/booking/${id}/pay`}>결제하기</LinkButton>
      )}
      {change?.status === '결제대기' && !booking.cardConfirming && (
        <LinkButton to={`/booking/${id}/pay`}>차액 결제하기</LinkButton>
      )}
      {status === '환불대기' && !booking.needsRefundAccount && (
        <LinkButton to={`/booking/${id}/pay`}>환불 진행 상황</LinkButton>
      )}
      <Slot name="mf-account.booking-actions" props={slotProps(booking)} />
      {status === '결제완료' && !booking.claimFiled && (
        <LinkButton to={`/booking/${id}/change`} variant="secondary">
          {change ? '변경 요청 보기' : '예약 변경'}
        </LinkButton>
      )}
      {paidAt && (
        <>
          <LinkButton to={`/booking/${id}/receipt`} variant="secondary">
            영수증
          </LinkButton>
          <LinkButton to={`/booking/${id}/papers`} variant="secondary">
            증빙 서류
          </LinkButton>
        </>
      )}
      {status === '결제완료' && (
        <a
          className={buttonClass({ variant: 'secondary' })}
          href={apiUrl('GET /api/booking/{id}/calendar', { params: { id } })}
        >
          캘린더에 추가
        </a>
      )}
      {mayCancel && (
        <LinkButton to={`/booking/${id}/cancel`} variant="secondary">
          예약 취소
        </LinkButton>
      )}
      <LinkButton to={`/qna/register?booking=${id}`} variant="quiet">
        호스트에게 문의하기
      </LinkButton>
    </div>
  );
}
