import type { Team } from '@workation/shared/contracts/subsidy/teams';
import { useParams } from '@workation/shared/host';
import { formatDay } from '@workation/shared/rules/dates';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { StayFacts } from '../stay/stay-facts';
import { TwoColumns } from '../layout/two-columns';
import { AddPeople } from './add-people';
import { Money } from './money';
import { NO_PROGRAMME, NoSubsidy } from './no-subsidy';
import { People } from './people';
import { countParticipants } from './seats';
import { useTeam } from './use-team';

function TeamView({ team }: { team: Team }): ReactNode {
  if (team.status === '대상아님') return <NoSubsidy reason={team.reasons.join(' ')} />;
  const emptySeats = team.editable ? team.seats - countParticipants(team) : 0;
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
      {emptySeats > 0 && (
        <Callout tone="warning">
          지원 대상 {emptySeats}자리가 비어 있습니다. {formatDay(team.stay.startDate)}까지 명단에
          넣지 않은 사람은 지원금을 받을 수 없습니다.
        </Callout>
      )}
      {team.editable && team.lacksOffice && (
        <Callout tone="warning">
          이 사업은 하루 {team.stay.rule.officeHoursPerDay}시간 오피스 근무가 필요한데, 예약에
          오피스 이용권이 없습니다. 근무 기록이 없는 날만큼 지원금이 줄어드니 도착 전에 이용 방법을
          문의해 주세요.
        </Callout>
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
