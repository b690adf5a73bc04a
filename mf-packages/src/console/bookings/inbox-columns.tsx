import type { StaffBookingRow } from '@workation/shared/contracts/bookings';
import { Link } from '@workation/shared/host';
import type { Column } from '@workation/shared/lists/data-table';
import type { HeldRows } from '@workation/shared/lists/use-held-rows';
import { formatStay } from '@workation/shared/rules/format-stay';
import { formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';
import { StatusBadge } from '../../payment/booking-card';
import { BookingActions } from './booking-actions';
import styles from './bookings.module.css';
import { DeadlineBadge } from './deadline-badge';

function Stay({ booking }: { booking: StaffBookingRow }): ReactNode {
  return (
    <>
      <small>예약번호 {booking.id}</small>
      <Link to={`/console/bookings/${booking.id}`}>{booking.packageRespDto.name}</Link>
      <small>{formatStay(booking)}</small>
    </>
  );
}

export const inboxColumns = (held: HeldRows<StaffBookingRow>): Column<StaffBookingRow>[] => [
  { title: '예약', main: true, cell: (booking) => <Stay booking={booking} /> },
  { title: '예약자', cell: ({ guest, headcount }) => `${guest.name} · ${headcount}명` },
  {
    title: '상태',
    cell: ({ status, deadline, paymentFlag, change }) => (
      <div className={styles.badges}>
        <StatusBadge status={status} />
        {change && <Badge tone="warning">변경 {change.status}</Badge>}
        <DeadlineBadge deadline={change?.deadline ?? deadline} />
        {paymentFlag && <Badge tone="warning">입금 이상</Badge>}
      </div>
    ),
  },
  { title: '금액', align: 'end', cell: ({ totalPrice }) => <b>{formatWon(totalPrice)}</b> },
  {
    title: '처리',
    align: 'end',
    unlabelled: true,
    cell: (booking) => <BookingActions booking={booking} held={held} compact />,
  },
];
