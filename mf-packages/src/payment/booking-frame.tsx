import { useParams } from '@workation/shared/host';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { type BookingMoney, useBookingMoney } from './use-booking-money';

interface BookingFrameProps {
  title(booking: BookingMoney['booking'] | undefined): string;
  children(money: BookingMoney): ReactNode;
}

/** A page about the booking in the address, with the way back to its detail. */
export function BookingFrame({ title, children }: BookingFrameProps): ReactNode {
  const { id = '' } = useParams();
  const query = useBookingMoney(id);
  const back = { to: `/mypage/booking/${id}`, label: '예약 상세' };
  return (
    <Page title={title(query.data?.booking)} width="medium" back={back}>
      <QueryState query={query} errorTitle="예약을 불러오지 못했습니다">
        {children}
      </QueryState>
    </Page>
  );
}
