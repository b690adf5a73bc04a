import { errorMessage } from '@workation/shared/client';
import type { RosterRow } from '@workation/shared/contracts/subsidy/teams';
import { FormActions } from '@workation/shared/forms/form';
import { DataTable } from '@workation/shared/lists/data-table';
import { formatPhone } from '@workation/shared/rules/phone';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';
import styles from './team.module.css';
import { useAddPeople } from './use-team';

function Verdict({ problems, companion }: RosterRow): ReactNode {
  if (problems.length > 0) return <span className={styles.problem}>{problems.join(' ')}</span>;
  return <Badge tone={companion ? 'neutral' : 'success'}>{companion ? '동반자' : '참가자'}</Badge>;
}

function Contact({ email, phone }: RosterRow): ReactNode {
  return (
    <div className={styles.contact}>
      {email}
      <small>{/^\d+$/.test(phone) ? formatPhone(phone) : phone}</small>
    </div>
  );
}

interface RosterPreviewProps {
  bookingId: number;
  rows: RosterRow[];
}

/** The bad rows come first, and stay after the good ones are added so that none is forgotten. */
export function RosterPreview({ bookingId, rows }: RosterPreviewProps): ReactNode {
  const add = useAddPeople(bookingId);
  const bad = rows.filter(({ problems }) => problems.length > 0);
  const good = add.isSuccess ? [] : rows.filter(({ problems }) => problems.length === 0);
  if (bad.length + good.length === 0) return null;

  return (
    <>
      <div role="status">
        {bad.length > 0 ? (
          <Callout tone="warning">
            {bad.length}개 행은 추가할 수 없습니다. 고쳐서 다시 올리면 이미 있는 사람은 건너뜁니다.
          </Callout>
        ) : (
          <Callout tone="success">{good.length}명 모두 추가할 수 있습니다.</Callout>
        )}
      </div>
      <DataTable
        label="명단 미리 보기"
        rows={[...bad, ...good]}
        rowKey="row"
        columns={[
          { title: '위치', cell: ({ row }) => `${row}행` },
          {
            title: '이름',
            main: true,
            cell: ({ name, department }) => (
              <>
                {name}
                <small>{department}</small>
              </>
            ),
          },
          { title: '연락처', cell: (row) => <Contact {...row} /> },
          { title: '확인', cell: (row) => <Verdict {...row} /> },
        ]}
      />
      {add.error && <Callout tone="danger">{errorMessage(add.error)}</Callout>}
      {good.length > 0 && (
        <FormActions>
          <Button busy={add.isPending} onClick={() => add.mutate(good)}>
            {good.length}명 추가하고 초대 보내기
          </Button>
        </FormActions>
      )}
    </>
  );
}
