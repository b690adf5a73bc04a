import type { BookingDetail } from '@workation/shared/contracts/bookings/replies';
import { Link } from '@workation/shared/host';
import { mayMove } from '@workation/shared/rules/booking-status';
import { formatPhone } from '@workation/shared/rules/phone';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { loadable } from '@workation/shared/ui/loadable';
import { type ReactNode, useState } from 'react';
import { usePhone } from '../settings/use-phone';
import styles from './booking-detail.module.css';

const ContactDialog = loadable(() => import('./contact-dialog'));

export function ContactCard({
  booking: { id, status, contact },
}: {
  booking: BookingDetail;
}): ReactNode {
  const phone = usePhone().data;
  const [isEditing, setEditing] = useState(false);
  if (!contact || !mayMove(status, '취소')) return null;

  return (
    <Card
      title="호스트에게 전한 내용"
      actions={
        <Button
          variant="secondary"
          size="small"
          aria-label="호스트에게 전한 내용 수정"
          onClick={() => setEditing(true)}
        >
          수정
        </Button>
      }
    >
      <Facts
        items={[
          ['휴대폰 번호', contact.phone ? formatPhone(contact.phone) : '따로 적지 않음'],
          ['도착 예정', contact.arrivalTime ?? '미정'],
          ['요청 사항', <span className={styles.typed}>{contact.note || '없음'}</span>],
        ]}
      />
      {phone?.isOffered && !phone.isConfirmed && (
        <p className={styles.muted}>
          <Link to="/mypage/settings">휴대폰 번호를 인증</Link>하면 예약 소식과 도착 안내를
          알림톡으로도 받습니다.
        </p>
      )}
      {isEditing && <ContactDialog id={id} contact={contact} onClose={() => setEditing(false)} />}
    </Card>
  );
}
