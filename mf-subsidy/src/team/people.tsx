import type { Team, TeamMember } from '@workation/shared/contracts/subsidy/teams';
import { DataTable } from '@workation/shared/lists/data-table';
import { formatWon } from '@workation/shared/rules/price';
import { Card } from '@workation/shared/ui/card';
import { loadable } from '@workation/shared/ui/loadable';
import { Empty } from '@workation/shared/ui/states';
import { type ReactNode, useState } from 'react';
import { Note } from '../layout/note';
import { Row } from '../layout/row';
import { OtherAccountBadge, formatMember } from '../stay/accepted-by';
import { StatusBadge } from '../stay/status-badge';
import { PersonActions } from './person-actions';
import { countParticipants } from './seats';

const SwapDialog = loadable(() => import('./swap-dialog'));

function Who({ name, mine, department, email, acceptedBy }: TeamMember): ReactNode {
  return (
    <>
      {name}
      {mine && ' (나)'}
      <small>{[department, email].filter(Boolean).join(' · ')}</small>
      {acceptedBy && (acceptedBy.isOther || acceptedBy.name !== name) && (
        <small>수락한 계정: {formatMember(acceptedBy)}</small>
      )}
    </>
  );
}

export function People({ team }: { team: Team }): ReactNode {
  const { people, seats, headcount, editable, stay } = team;
  const [leavingId, setLeavingId] = useState<number>();
  const leaving = people.find(({ id }) => id === leavingId);
  const participants = countParticipants(team);
  const isInviting = team.status === '배정' && people.some(({ status }) => status === '수락대기');

  return (
    <Card
      title="참가자 명단"
      actions={
        <Note>{`지원 대상 ${participants}/${seats}명 · 전체 ${people.length}/${headcount}명`}</Note>
      }
    >
      <DataTable
        label="참가자 명단"
        rows={people}
        empty={<Empty icon="user" title="명단이 비어 있습니다" />}
        columns={[
          { title: '이름', main: true, cell: (person) => <Who {...person} /> },
          {
            title: '상태',
            cell: ({ status, acceptedBy }) => (
              <Row>
                <StatusBadge status={status} />
                <OtherAccountBadge account={acceptedBy} />
              </Row>
            ),
          },
          stay.rule.officeHoursPerDay > 0 && {
            title: '근무',
            align: 'end',
            cell: ({ companion, daysMet, daysRequired }) =>
              !companion && `${daysMet}/${daysRequired}일`,
          },
          !editable && {
            title: '승인액',
            align: 'end',
            cell: ({ amount }) => amount && formatWon(amount),
          },
          (editable || isInviting) && {
            title: '관리',
            unlabelled: true,
            align: 'end',
            cell: (person) => (
              <PersonActions
                person={person}
                editable={editable}
                onSwap={() => setLeavingId(person.id)}
              />
            ),
          },
        ]}
      />
      {leaving && <SwapDialog leaving={leaving} onClose={() => setLeavingId(undefined)} />}
      <Note>
        {editable &&
          '명단은 도착 전까지 바꿀 수 있습니다. 예약만 하고 가지 않는다면 나를 명단에서 빼 주세요. '}
        참가자의 서류와 계좌는 본인과 심사 기관만 볼 수 있습니다.
      </Note>
    </Card>
  );
}
