import type { BookingDetail } from '@workation/shared/contracts/bookings/replies';
import { Link, useParams } from '@workation/shared/host';
import { Slot } from '@workation/shared/remote/slot';
import { isHolding } from '@workation/shared/rules/booking-status';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
import { ArrivalCard } from '@workation/shared/ui/arrival-card';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { BookingActions } from './booking-actions';
import styles from './booking-detail.module.css';
import { ContactCard } from './contact-card';
import { PriceCard } from './price-card';
import { slotProps } from './slot-props';
import { StatusBadge } from './status-badge';
import { StatusNote } from './status-note';
import { TransferCard } from './transfer-card';
import { useBooking } from './use-bookings';

function Booking({ booking }: { booking: BookingDetail }): ReactNode {
  const { packageRespDto: bookedPackage } = booking;
  return (
    <>
      <Card
        title={
          <Link className={styles.name} to={`/packages/${bookedPackage.id}`}>
            {bookedPackage.name}
          </Link>
        }
        actions={<StatusBadge status={booking.status} />}
      >
        <StatusNote booking={booking} />
        {bookedPackage.regType === 'GOVERNMENT' && (
          <Slot
            name="mf-account.booking-subsidy"
            props={slotProps(booking)}
            fallback={() => (
              <Callout tone="neutral">
                이 예약의 지원금을 확인하지 못했습니다. 잠시 후 다시 확인해 주세요.
              </Callout>
            )}
          />
        )}
        <Facts
          items={[
            ['예약번호', booking.id],
            ['일정', formatStay(booking)],
            ['인원', `${booking.headcount}명`],
          ]}
        />
        <BookingActions booking={booking} />
      </Card>
      {booking.status === '이용완료' && (
        <Slot
          name="mf-account.after-stay"
          props={slotProps(booking)}
          pending={<div className={styles.afterStay} />}
        />
      )}
      <TransferCard booking={booking} />
      {booking.arrival && isHolding(booking.status) && <ArrivalCard arrival={booking.arrival} />}
      <ContactCard booking={booking} />
      <PriceCard booking={booking} />
      <Card title="진행 내역">
        <ol className={styles.history}>
          {booking.history.map(({ status, event, by, reason, createdAt }, index) => (
            <li key={index}>
              <b>{event ?? status}</b>
              <p className={styles.muted}>
                {formatInstant(createdAt)} · {by}
                {reason && ` · ${reason.replaceAll('\n', ' · ')}`}
              </p>
            </li>
          ))}
        </ol>
      </Card>
    </>
  );
}

export default function BookingDetailPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useBooking(id);
  return (
    <Page title="예약 상세" back={{ to: '/mypage/booking', label: '내 예약 목록' }}>
      <QueryState query={query} errorTitle="예약을 불러오지 못했습니다">
        {(booking) => <Booking booking={booking} />}
      </QueryState>
    </Page>
  );
}
