import type { ReleaseOverview } from '@workation/shared/contracts/releases';
import { DataTable } from '@workation/shared/lists/data-table';
import { formatInstant } from '@workation/shared/rules/dates';
import { Badge, type Tone } from '@workation/shared/ui/badge';
import { Card } from '@workation/shared/ui/card';
import { Pager } from '@workation/shared/ui/pager';
import { type ReactNode, useState } from 'react';

const PAGE_SIZE = 10;

const ACTIONS: Record<string, [label: string, tone: Tone]> = {
  publish: ['게시', 'neutral'],
  promote: ['반영', 'success'],
  canary: ['카나리', 'info'],
  'canary-stop': ['카나리 중단', 'warning'],
  rollback: ['되돌림', 'warning'],
  retire: ['내림', 'warning'],
  prune: ['정리', 'neutral'],
};

export function HistoryCard({ history }: Pick<ReleaseOverview, 'history'>): ReactNode {
  const [page, setPage] = useState(0);
  const shown = history.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  return (
    <Card title="최근 배포 이력">
      <DataTable
        label="배포 이력"
        empty="아직 배포 이력이 없습니다."
        rows={shown}
        columns={[
          { title: '대상', main: true, cell: ({ name, version }) => `${name} ${version}` },
          {
            title: '작업',
            cell({ action, percent }) {
              const [label, tone] = ACTIONS[action] ?? [action, 'neutral'];
              return <Badge tone={tone}>{percent === null ? label : `${label} ${percent}%`}</Badge>;
            },
          },
          { title: '처리한 사람', cell: ({ actor }) => actor },
          { title: '일시', cell: ({ at }) => formatInstant(at) },
        ]}
      />
      <Pager page={page} size={PAGE_SIZE} total={history.length} onChange={setPage} />
    </Card>
  );
}
