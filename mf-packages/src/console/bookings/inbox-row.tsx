import type { StaffBookingRow } from '@workation/shared/contracts/bookings';
import { Link, useLocation } from '@workation/shared/host';
import { formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';
import { StatusBadge, formatStay } from '../../payment/booking-card';
import { BookingActions } from './booking-actions';
import styles from './bookings.module.css';
import { DeadlineBadge } from './deadline-badge';

export function InboxRow({ booking }: { booking: StaffBookingRow }): ReactNode {
  const { id, status, guest, headcount, packageRespDto } = booking;
  const { search } = useLocation();
  return (
    <li className={styles.row} aria-label={`예약 ${id}번`}>
      <div className={styles.about}>
        <p className={styles.badges}>
          <StatusBadge status={status} />
          <DeadlineBadge deadline={booking.deadline} />
          {booking.paymentFlag && <Badge tone="warning">입금 이상</Badge>}
          <span>예약번호 {id}</span>
        </p>
        <Link to={`/console/bookings/${id}`} state={{ inboxSearch: search }}>
          {packageRespDto.name}
        </Link>
        <p>
          {guest.name} · {headcount}명 · {formatStay(booking)}
        </p>
      </div>
      <div className={styles.next}>
        <strong>{formatWon(booking.totalPrice)}</strong>
        <BookingActions booking={booking} compact />
      </div>
    </li>
  );
}
