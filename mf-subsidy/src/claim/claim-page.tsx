import type { Participation } from '@workation/shared/contracts/subsidy/claims';
import { useParams, useToday } from '@workation/shared/host';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Icon } from '@workation/shared/ui/icon';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { AmountChange } from '../evidence/amount-change';
import { Attendance } from '../evidence/attendance';
import { ClaimBreakdown } from '../evidence/claim-breakdown';
import { ClaimHistory } from '../evidence/claim-history';
import { Note } from '../layout/note';
import { RuleFacts } from '../stay/rule-facts';
import { StatusBadge } from '../stay/status-badge';
import { StayFacts } from '../stay/stay-facts';
import { TwoColumns } from '../layout/two-columns';
import { ClaimForm } from './claim-form';
import { Documents } from './documents';
import { NextStep } from './next-step';
import { useParticipation } from './use-participation';

const NO_RECEIPTS = { flight: 0, leisure: 0 };
const ADVICE = {
  less: '이 금액까지만 받을 수 있습니다. 기록이 틀렸다면 호스트에게 정정을 요청해 주세요.',
  more: '담당자가 보완을 요청하면 늘어난 금액으로 다시 청구할 수 있습니다.',
};

function OfficeCard({ participation }: { participation: Participation }): ReactNode {
  const { passCode, stay, attendance, mayEdit } = participation;
  const isOver = useToday() > stay.endDate;
  const pass = passCode && !isOver && (
    <LinkButton size="small" to={`/qrcode/${passCode}`}>
      <Icon name="qr" size={16} />내 패스 열기
    </LinkButton>
  );
  return (
    <Card title="근무 기록" actions={pass}>
      <Attendance evidence={participation} />
      {mayEdit && attendance.some(({ missingOut }) => missingOut) && (
        <Callout tone="warning">
          퇴실을 찍지 않은 날은 시간이 인정되지 않습니다. 청구하기 전에 호스트에게 정정을 요청해
          주세요.
        </Callout>
      )}
      {mayEdit && !isOver && (
        <Note>
          {passCode
            ? '오피스에 들어가고 나올 때마다 내 패스를 보여 주세요.'
            : '결제가 끝나면 내 패스가 나옵니다.'}
        </Note>
      )}
    </Card>
  );
}

function ClaimView({ participation }: { participation: Participation }): ReactNode {
  const { stay, status, claim, mayClaim, mayEdit } = participation;
  return (
    <TwoColumns
      aside={
        <>
          <Card title="예약 정보" actions={<StatusBadge status={status} />}>
            <StayFacts stay={stay} />
          </Card>
          <Card title="1인 지원 기준">
            <RuleFacts rule={stay.rule} />
            <Note>예약할 때의 기준이 끝까지 적용됩니다.</Note>
          </Card>
        </>
      }
    >
      <NextStep participation={participation} />
      {claim && <AmountChange claim={claim} advice={ADVICE} />}
      {claim && (
        <Card title="청구 내역">
          <ClaimHistory claim={claim} />
        </Card>
      )}
      <OfficeCard participation={participation} />
      <Documents participation={participation} />
      {mayClaim && <ClaimForm participation={participation} />}
      {mayEdit && !mayClaim && (
        <Card title="지금 기준 내 지원금">
          <ClaimBreakdown evidence={participation} receipts={NO_RECEIPTS} total="예상 금액" />
        </Card>
      )}
    </TwoColumns>
  );
}

export default function ClaimPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useParticipation(id);
  const teamLink = query.data?.booked && (
    <LinkButton variant="secondary" to={`/subsidy/bookings/${query.data.stay.bookingId}`}>
      참가자 관리
    </LinkButton>
  );
  return (
    <Page title="지원금 청구" back={{ to: '/subsidy/mine', label: '내 지원금' }} actions={teamLink}>
      <QueryState query={query}>
        {(participation) => <ClaimView key={id} participation={participation} />}
      </QueryState>
    </Page>
  );
}
