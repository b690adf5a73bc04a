import type { DeskRecord } from '@workation/shared/contracts/checkins/replies';
import { formatInstant } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import { type ReactNode, useState } from 'react';
import styles from './card.module.css';
import { ReasonDialog } from './reason-dialog';
import type { Undo } from './use-amendments';

type Listed = DeskRecord & { correctionReason?: string | null };

interface RecordListProps<Item> {
  records: readonly Item[];
  labelOf(record: Item): string;
  undo: Undo;
}

export function RecordList<Item extends Listed>(props: RecordListProps<Item>): ReactNode {
  const { records, labelOf, undo } = props;
  const [undoing, setUndoing] = useState<Item>();
  const describe = (record: Item): string =>
    `${labelOf(record)} ${formatInstant(record.createdAt)}`;
  if (records.length === 0) return null;

  return (
    <>
      <ul className={styles.records}>
        {records.map((record) => (
          <li key={record.id}>
            <div>
              {record.undoReason ? <s>{describe(record)}</s> : <b>{describe(record)}</b>}
              {record.staffName && ` · ${record.staffName}`}
              {record.correctionReason && <p>정정: {record.correctionReason}</p>}
              {record.undoReason && (
                <p>
                  취소됨: {record.undoReason}
                  {record.undoneByName && ` · ${record.undoneByName}`}
                </p>
              )}
            </div>
            {!record.undoReason && (
              <Button
                variant="quiet"
                size="small"
                aria-label={`${describe(record)} 되돌리기`}
                onClick={() => setUndoing(record)}
              >
                되돌리기
              </Button>
            )}
          </li>
        ))}
      </ul>
      {undoing && (
        <ReasonDialog
          title="이 기록을 취소할까요?"
          action="기록 취소"
          initialValues={{ id: undoing.id }}
          onConfirm={(values) => undo.mutateAsync(values)}
          onClose={() => setUndoing(undefined)}
        >
          <p>{describe(undoing)}</p>
        </ReasonDialog>
      )}
    </>
  );
}
