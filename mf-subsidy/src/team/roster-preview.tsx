import { errorMessage } from '@workation/shared/client';
import type {
  RosterPreview as Preview,
  RosterRow,
} from '@workation/shared/contracts/subsidy/teams';
import { FormActions } from '@workation/shared/forms/form';
import { DataTable } from '@workation/shared/lists/data-table';
import { formatPhone } from '@workation/shared/rules/phone';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { inputClass } from '@workation/shared/ui/field';
import { type ReactNode, useState } from 'react';
import { Note } from '../layout/note';
import styles from './team.module.css';
import type { Roster } from './use-roster';
import { useAddPeople } from './use-team';

const isBad = ({ problems }: RosterRow): boolean => problems.length > 0;

function Verdict({ problems }: RosterRow): ReactNode {
  if (problems.length > 0) return <span className={styles.problem}>{problems.join(' ')}</span>;
  return <Badge tone="success">추가 가능</Badge>;
}

function KindSelect({ row, roster }: { row: RosterRow; roster: Roster }): ReactNode {
  const { isKindInDoubt, isHidden, companion } = row;
  if (isHidden) return null;
  return (
    <select
      className={`${inputClass} ${styles.kind}`}
      aria-label={`${row.row}행 ${row.name} 구분`}
      value={isKindInDoubt ? '' : String(companion)}
      onChange={({ target }) => roster.chooseKind(row.row, target.value === 'true')}
    >
      {isKindInDoubt && <option value="">선택</option>}
      <option value="false">참가자</option>
      <option value="true">동반자</option>
    </select>
  );
}

function Contact({ email, phone }: RosterRow): ReactNode {
  return (
    <div className={styles.contact}>
      {email}
      <small>{/^\d+$/.test(phone) ? formatPhone(phone) : phone}</small>
    </div>
  );
}

function Summary({ good, bad }: { good: number; bad: number }): ReactNode {
  if (bad > 0) {
    return (
      <Callout tone="warning">
        {bad}개 행은 이대로 추가할 수 없습니다. 여기서 바꾸거나, 파일을 고쳐 다시 올려 주세요. 이미
        있는 사람은 건너뜁니다.
      </Callout>
    );
  }
  return good > 0 && <Callout tone="success">{good}명 모두 추가할 수 있습니다.</Callout>;
}

interface RosterPreviewProps {
  bookingId: number;
  preview: Preview;
  roster: Roster;
}

/** The bad rows come first, and stay after the good ones are added so that none is forgotten. */
export function RosterPreview({ bookingId, preview, roster }: RosterPreviewProps): ReactNode {
  const { rows, notices = [], alreadyListed = [] } = preview;
  const add = useAddPeople(bookingId);
  const [added, setAdded] = useState<Preview>();
  // A row keeps its place once it is put right, so that the next one does not move under the finger.
  const [wasBad] = useState(() => rows.filter(isBad).map(({ row }) => row));
  const bad = rows.filter(isBad);
  const good = added === preview ? [] : rows.filter((row) => !isBad(row));
  const place = ({ row }: RosterRow): number => (wasBad.includes(row) ? 0 : 1);
  const shown = [...bad, ...good].sort((a, b) => place(a) - place(b) || a.row - b.row);

  return (
    <>
      <div role="status" className={styles.summary}>
        <Summary good={good.length} bad={bad.length} />
        {notices.map((notice) => (
          <Note key={notice}>{notice}</Note>
        ))}
        {alreadyListed.length > 0 && (
          <Note>{`이미 명단에 있는 ${alreadyListed.length}명은 건너뜁니다.`}</Note>
        )}
      </div>
      {shown.length > 0 && (
        <DataTable
          label="명단 미리 보기"
          rows={shown}
          rowKey="row"
          columns={[
            {
              title: '이름',
              main: true,
              cell: ({ row, name, department }) => (
                <>
                  {name}
                  <small>{[`${row}행`, department].filter(Boolean).join(' · ')}</small>
                </>
              ),
            },
            { title: '연락처', cell: (row) => <Contact {...row} /> },
            { title: '구분', cell: (row) => <KindSelect row={row} roster={roster} /> },
            { title: '확인', cell: (row) => <Verdict {...row} /> },
          ]}
        />
      )}
      {add.error && <Callout tone="danger">{errorMessage(add.error)}</Callout>}
      {good.length > 0 && (
        <FormActions>
          <Button
            busy={add.isPending || roster.isPending}
            onClick={() => add.mutate(good, { onSuccess: () => setAdded(preview) })}
          >
            {good.length}명 추가하고 초대 보내기
          </Button>
        </FormActions>
      )}
    </>
  );
}
