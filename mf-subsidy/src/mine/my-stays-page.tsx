import { formatDay } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { Row } from '../layout/row';
import { StatusBadge } from '../stay/status-badge';
import { type MyStay, useMyStays } from './use-my-stays';

function StayCard({ stay, status, booked, participantId }: MyStay): ReactNode {
  const isClaimable = status === '청구가능';
  return (
    <Card title={stay.packageName} actions={<StatusBadge status={status} />}>
      <Facts
        items={[
          ['일정', formatStay(stay)],
          ['지원사업', stay.programmeName],
          isClaimable && ['청구 기한', `${formatDay(stay.deadline)}까지`],
        ]}
      />
      <Row>
        {participantId !== null && (
          <LinkButton to={`/subsidy/claims/${participantId}`}>
            {isClaimable ? '지금 청구하기' : '내 패스와 청구'}
          </LinkButton>
        )}
        {booked && (
          <LinkButton variant="secondary" to={`/subsidy/bookings/${stay.bookingId}`}>
            {status === '대상아님' ? '이유 보기' : '참가자 관리'}
          </LinkButton>
        )}
      </Row>
    </Card>
  );
}

export default function MyStaysPage(): ReactNode {
  return (
    <Page
      title="내 지원금"
      description="내가 예약했거나 초대받은 지원 워케이션입니다."
      width="medium"
    >
      <QueryState query={useMyStays()}>
        {(stays) =>
          stays.length > 0 ? (
            stays.map((entry) => <StayCard key={entry.stay.bookingId} {...entry} />)
          ) : (
            <Empty
              title="지원금 내역이 없습니다"
              description="지원 패키지를 예약하거나 동료의 초대를 수락하면 표시됩니다."
            >
              <LinkButton to="/subsidy">지원사업 둘러보기</LinkButton>
            </Empty>
          )
        }
      </QueryState>
    </Page>
  );
}
