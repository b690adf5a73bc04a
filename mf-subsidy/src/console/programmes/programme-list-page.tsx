import type { ManagedProgramme } from '@workation/shared/contracts/subsidy/programmes';
import { formatWon } from '@workation/shared/rules/price';
import { BarChart } from '@workation/shared/ui/bar-chart';
import { Card } from '@workation/shared/ui/card';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { Note } from '../../layout/note';
import { TwoColumns } from '../../layout/two-columns';
import { RuleFacts } from '../../stay/rule-facts';
import { useAgency } from './use-agency';

function Budget({ name, budget, remaining, spending }: ManagedProgramme): ReactNode {
  const takenPercent = Math.floor(((budget - remaining) / (budget || 1)) * 1000) / 10;
  return (
    <>
      <p>
        예산 <strong>{formatWon(budget)}</strong> 중 {takenPercent}% 사용
      </p>
      <BarChart
        label={`${name} 예산 현황`}
        bars={[
          { label: '지급 완료', value: spending.paid },
          { label: '지급 대기', value: spending.approved },
          { label: '심사 중', value: spending.claimed },
          { label: '예약 배정', value: spending.reserved },
          { label: '남은 예산', value: remaining },
        ]}
        format={formatWon}
        max={budget}
        showsFigures
      />
    </>
  );
}

function ProgrammeCard({ programme }: { programme: ManagedProgramme }): ReactNode {
  const { code, name, rule } = programme;
  const edit = (
    <LinkButton
      variant="secondary"
      size="small"
      aria-label={`${name} 수정`}
      to={`/console/programmes/${code}/edit`}
    >
      수정
    </LinkButton>
  );
  return (
    <Card title={name} actions={edit}>
      <TwoColumns aside={<RuleFacts rule={rule} />}>
        <Budget {...programme} />
      </TwoColumns>
      <Note>사업 코드 {code} · 패키지에는 운영자가 연결합니다.</Note>
    </Card>
  );
}

export default function ProgrammeListPage(): ReactNode {
  const query = useAgency();
  return (
    <Page
      title="지원사업과 예산"
      description={query.data?.agency}
      actions={query.data && <LinkButton to="/console/programmes/new">지원사업 등록</LinkButton>}
    >
      <QueryState query={query}>
        {({ programmes }) =>
          programmes.length > 0 ? (
            programmes.map((programme) => (
              <ProgrammeCard key={programme.code} programme={programme} />
            ))
          ) : (
            <Empty
              title="등록한 지원사업이 없습니다"
              description="사업을 등록한 뒤 운영자에게 패키지 연결을 요청해 주세요."
            />
          )
        }
      </QueryState>
    </Page>
  );
}
