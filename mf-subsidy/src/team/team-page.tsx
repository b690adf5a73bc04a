import type { Team } from '@workation/shared/contracts/subsidy/teams';
import { useParams } from '@workation/shared/host';
import { formatWon } from '@workation/shared/rules/price';
import { buttonClass } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { Note } from '../layout/note';
import { Row } from '../layout/row';
import { StatusBadge } from '../stay/status-badge';
import { StayFacts } from '../stay/stay-facts';
import { TwoColumns } from '../layout/two-columns';
import { AddPeople } from './add-people';
import { NO_PROGRAMME, NoSubsidy } from './no-subsidy';
import { People } from './people';
import { exportUrl, useTeam } from './use-team';

function Money({ team }: { team: Team }): ReactNode {
  const { stay, status, totalPrice, expected, seats, people } = team;
  const approved = people.reduce((sum, { amount }) => sum + (amount ?? 0), 0);
  const isOpen = status === '배정';
  return (
    <Card title="비용과 지원금" actions={<StatusBadge status={status} />}>
      <Facts
        align="end"
        items={[
          ['결제 금액', formatWon(totalPrice)],
          isOpen && [`예상 지원금 (${seats}명)`, `−${formatWon(expected)}`],
          isOpen && ['예상 실부담액', <strong>{formatWon(totalPrice - expected)}</strong>],
          (approved > 0 || !isOpen) && ['승인된 지원금', formatWon(approved)],
        ]}
      />
      <Note>
        {isOpen && seats > 1 && `${seats}명이 모두 참가할 때의 예상입니다. `}지원금은 참가자가 각자
        청구하고, 각자의 계좌로 받습니다.
      </Note>
      <Row>
        <LinkButton
          variant="secondary"
          size="small"
          to={`/subsidy/bookings/${stay.bookingId}/quotation`}
        >
          견적서
        </LinkButton>
        <a
          className={buttonClass({ variant: 'secondary', size: 'small' })}
          href={exportUrl(stay.bookingId)}
        >
          출석·지출 내려받기
        </a>
      </Row>
    </Card>
  );
}

function TeamView({ team }: { team: Team }): ReactNode {
  if (team.status === '대상아님') return <NoSubsidy reason={team.reasons.join(' ')} />;
  return (
    <TwoColumns
      aside={
        <>
          <Money team={team} />
          <Card title="예약 정보">
            <StayFacts stay={team.stay} />
          </Card>
        </>
      }
    >
      {team.status === '취소' && (
        <Callout tone="warning">예약이 끝나 배정되었던 지원금도 취소되었습니다.</Callout>
      )}
      <People team={team} />
      {team.editable && team.people.length < team.headcount && <AddPeople team={team} />}
    </TwoColumns>
  );
}

export default function TeamPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useTeam(id);
  const own = query.data?.people.find(({ mine }) => mine);
  return (
    <Page
      title="지원금과 참가자"
      back={{ to: `/mypage/booking/${id}`, label: '예약 상세' }}
      actions={own && <LinkButton to={`/subsidy/claims/${own.id}`}>내 패스와 청구</LinkButton>}
    >
      <QueryState query={query}>
        {(team) => (team ? <TeamView team={team} /> : <NoSubsidy reason={NO_PROGRAMME} />)}
      </QueryState>
    </Page>
  );
}
