import type { Team } from '@workation/shared/contracts/subsidy/teams';
import { useParams, useSite, useToday } from '@workation/shared/host';
import { formatBusinessNumber } from '@workation/shared/rules/business-number';
import { formatStay } from '@workation/shared/rules/format-stay';
import { SURCHARGE_LABEL, formatWon } from '@workation/shared/rules/price';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { Note } from '../layout/note';
import { BookedLines } from '../stay/booked-lines';
import { NO_PROGRAMME, NoSubsidy } from '../team/no-subsidy';
import { countParticipants, ifRosterWereFull } from '../team/seats';
import { useTeam } from '../team/use-team';
import styles from './quotation.module.css';

function Quotation({ team }: { team: Team }): ReactNode {
  const { stay, booker, totalPrice, surcharge } = team;
  const { operator } = useSite();
  const today = useToday();
  const expected = team.status === '취소' ? 0 : team.expected;
  return (
    <>
      <Card className={styles.sheet}>
        <Facts
          items={[
            ['받는 분', [booker.company, `${booker.name} 귀하`].filter(Boolean).join(' ')],
            booker.businessNo ? ['사업자번호', formatBusinessNumber(booker.businessNo)] : null,
            ['발행일', today],
            ['예약', `${stay.bookingId}번 · ${stay.bookingStatus}`],
            ['패키지', stay.packageName],
            ['일정', formatStay(stay)],
            ['인원', `${team.headcount}명 (지원 대상 ${countParticipants(team)}명)`],
          ]}
        />
      </Card>
      <Card title="견적 내역" className={styles.sheet}>
        <BookedLines lines={team.lines} />
        <Facts
          align="end"
          items={[
            ['상품 합계', formatWon(totalPrice - surcharge)],
            [SURCHARGE_LABEL, formatWon(surcharge)],
            ['결제 금액', <strong>{formatWon(totalPrice)}</strong>],
            ['예상 지원금', `−${formatWon(expected)}`],
            ['예상 실부담액', <strong>{formatWon(totalPrice - expected)}</strong>],
          ]}
        />
        <Note>{`${ifRosterWereFull(team)}예상 지원금은 지금의 명단과 '${stay.programmeName}' 기준이며, ${stay.agency}의 심사를 거쳐 참가자 각자에게 지급됩니다. 이 문서는 영수증이나 세금계산서가 아닙니다.`}</Note>
      </Card>
      <Note>{`발행 ${operator.name} (통신판매중개자) · 대표 ${operator.representative} · 사업자등록번호 ${operator.businessNo}\n${operator.address} · ${operator.phone}`}</Note>
    </>
  );
}

export default function QuotationPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useTeam(id);
  return (
    <Page
      title="견적서"
      width="medium"
      back={{ to: `/subsidy/bookings/${id}`, label: '지원금과 참가자' }}
      actions={query.data && <Button onClick={() => window.print()}>인쇄하기</Button>}
    >
      <QueryState query={query}>
        {(team) => (team ? <Quotation team={team} /> : <NoSubsidy reason={NO_PROGRAMME} />)}
      </QueryState>
    </Page>
  );
}
