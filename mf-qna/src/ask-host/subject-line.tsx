import type { InquirySubject } from '@workation/shared/contracts/support/inquiries';
import { Link } from '@workation/shared/host';
import type { ReactNode } from 'react';

interface SubjectLineProps {
  subject: InquirySubject;
  isForStaff?: boolean;
}

/** The package and the booking that an inquiry is about. */
export function SubjectLine({
  subject: { packageId, packageName, bookingId },
  isForStaff,
}: SubjectLineProps): ReactNode {
  return (
    <>
      <Link to={`/packages/${packageId}`}>{packageName}</Link>
      {bookingId && (
        <>
          {' · '}
          <Link to={`${isForStaff ? '/console/bookings' : '/mypage/booking'}/${bookingId}`}>
            예약번호 {bookingId}
          </Link>
        </>
      )}
    </>
  );
}
