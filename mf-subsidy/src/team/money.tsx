import type { Team } from '@workation/shared/contracts/subsidy/teams';
import { formatWon } from '@workation/shared/rules/price';
import { buttonClass } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';
import { Note } from '../layout/note';
import { Row } from '../layout/row';
import { StatusBadge } from '../stay/status-badge';
import { countParticipants, ifRosterWereFull } from './seats';
import { exportUrl } from './use-team';

export function Money({ team }: { team: Team }): ReactNode {
  const { stay, status, totalPrice, expected, expectedForReceipts = 0, people } = team;
  const approved = people.reduce((sum, { amount }) => sum + (amount ?? 0), 0);
  const stands = status !== '취소';
  return (
    <Card title="비용과 지원금" actions={<StatusBadge status={status} />}>
      <Facts
        align="end"
        items={[
          ['결제 금액', formatWon(totalPrice)],
          stands && [`예상 지원금 (${countParticipants(team)}명)`, `−${formatWon(expected)}`],
          stands && ['예상 실부담액', <strong>{formatWon(totalPrice - expected)}</strong>],
          stands &&
            expectedForReceipts > 0 && ['항공료 등 별도 지원', formatWon(expectedForReceipts)],
          (approved > 0 || status !== '배정') && ['승인된 지원금', formatWon(approved)],
        ]}
      />
      <Note>
        {stands && '지금의 명단, 근무 기록과 심사 결과로 계산했습니다. '}
        {ifRosterWereFull(team)}지원금은 참가자가 각자 청구하고, 각자의 계좌로 받습니다.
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
