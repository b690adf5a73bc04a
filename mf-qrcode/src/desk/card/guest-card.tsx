import type { DeskCard } from '@workation/shared/contracts/checkins/replies';
import { Link, useToday } from '@workation/shared/host';
import { formatStay } from '@workation/shared/rules/format-stay';
import { Badge } from '@workation/shared/ui/badge';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import type { Desk } from '../use-desk';
import styles from './card.module.css';
import { LinePanel } from './line-panel';
import { correctableDays, isHostsCard } from './open-days';
import { PersonPanel } from './person-panel';

export function GuestCard({ desk, card }: { desk: Desk; card: DeskCard }): ReactNode {
  const people = card.people.toSorted((a, b) => Number(b.scanned) - Number(a.scanned));
  const isHost = isHostsCard(card);
  const isCorrectable = correctableDays(card, useToday()).length > 0 && isHost;
  return (
    <>
      <Card
        title={`${card.guestName} 님`}
        actions={<Badge tone={card.refusal ? 'neutral' : 'success'}>{card.status}</Badge>}
      >
        {card.refusal && (
          <Callout tone="danger">
            {card.refusal.message}
            {isCorrectable && <p>빠진 기록은 ‘정정’으로 넣을 수 있습니다.</p>}
          </Callout>
        )}
        <Facts
          items={[
            [
              '예약번호',
              isHost ? (
                <Link to={`/console/bookings/${card.id}`}>{card.id} (상세 보기)</Link>
              ) : (
                card.id
              ),
            ],
            ['패키지', card.packageName],
            ['일정', formatStay(card, { year: false })],
            ['인원', `${card.headcount}명`],
            !!card.arrivalTime && ['도착 예정', card.arrivalTime],
            !!card.note && ['요청 사항', card.note],
          ]}
        />
        {card.bookingOptions.map((line) => (
          <LinePanel key={line.id} desk={desk} card={card} line={line} />
        ))}
        {card.post === 'PARTNER' && <p className={styles.muted}>맡은 업체의 상품만 보입니다.</p>}
      </Card>
      {people.length > 0 && (
        <Card title="오피스 근무">
          {people.map((person) => (
            <PersonPanel key={person.passId} desk={desk} card={card} person={person} />
          ))}
        </Card>
      )}
    </>
  );
}
