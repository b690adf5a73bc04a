import type { Statement } from '@workation/shared/contracts/settlement';
import { Link } from '@workation/shared/host';
import type { Column } from '@workation/shared/lists/data-table';
import { formatDay, formatInstant } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { Badge, type Tone } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';

const TONES: Record<string, Tone> = { 지급대기: 'info', 보류: 'warning', 지급완료: 'success' };

export const statementName = ({ week }: Statement): string =>
  `${parseInt(week)}년 ${formatDay(week)} 정산서`;

export function StatusBadge({ status }: { status: string }): ReactNode {
  return <Badge tone={TONES[status] ?? 'neutral'}>{status}</Badge>;
}

export const nameColumn = (showsHost: boolean): Column<Statement> => ({
  title: '정산서',
  main: true,
  cell: (statement) => (
    <>
      <Link to={`/console/settlements/${statement.id}`}>{statementName(statement)}</Link>
      <small>
        {statement.id}번{showsHost && ` · ${statement.hostName}`} · 예약 {statement.lines.length}건
      </small>
    </>
  ),
});

export const STATUS_COLUMN: Column<Statement> = {
  title: '상태',
  cell: ({ status, paidAt, holdReason }) => (
    <>
      <StatusBadge status={status} />
      <small>{paidAt ? formatInstant(paidAt) : holdReason}</small>
    </>
  ),
};

export const PAYABLE_COLUMN: Pick<Column<{ payable: number }>, 'title' | 'align' | 'cell'> = {
  title: '지급액',
  align: 'end',
  cell: ({ payable }) => <b>{formatWon(payable)}</b>,
};
