import type { BookingDetail } from '@workation/shared/contracts/bookings';
import { Empty, ErrorState, Loading } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { isRefused } from '../booking-panel/quote-failure';
import { usePackage } from '../detail/use-package';
import { BookingFrame } from '../payment/booking-frame';
import { ChangeEditor } from './change-editor';
import { OpenChange } from './open-change';

function whyUnchangeable({ status, claimFiled }: BookingDetail): string | null {
  if (status === '승인대기' || status === '결제대기') {
    return '결제 전에는 수수료 없이 취소하고 다시 예약할 수 있습니다.';
  }
  if (status !== '결제완료') return `이미 '${status}' 상태인 예약입니다.`;
  return claimFiled ? '지원금을 청구한 예약입니다.' : null;
}

function WithPackage({ booking }: { booking: BookingDetail }): ReactNode {
  const { data, error, refetch } = usePackage(booking.packageRespDto.id);
  if (data || isRefused(error)) return <ChangeEditor booking={booking} detail={data} />;
  return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;
}

export default function ChangePage(): ReactNode {
  return (
    <BookingFrame title={() => '예약 변경'}>
      {({ booking }) => {
        const why = whyUnchangeable(booking);
        if (why)
          return <Empty icon="calendar" title="변경할 수 없는 예약입니다" description={why} />;
        return booking.change ? (
          <OpenChange change={booking.change} />
        ) : (
          <WithPackage booking={booking} />
        );
      }}
    </BookingFrame>
  );
}
