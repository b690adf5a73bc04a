import type { ReleaseOverview } from '@workation/shared/contracts/releases';
import { formatInstant } from '@workation/shared/rules/dates';
import { Badge, type Tone } from '@workation/shared/ui/badge';
import { Card } from '@workation/shared/ui/card';
import { Pager } from '@workation/shared/ui/pager';
import { type ReactNode, useState } from 'react';
import styles from './releases.module.css';

const PAGE_SIZE = 10;

const ACTIONS: Record<string, [label: string, tone: Tone]> = {
  publish: ['게시', 'neutral'],
  promote: ['반영', 'success'],
  canary: ['카나리', 'info'],
  'canary-stop': ['카나리 중단', 'warning'],
  rollback: ['되돌림', 'warning'],
  prune: ['정리', 'neutral'],
};

export function HistoryCard({ history }: Pick<ReleaseOverview, 'history'>): ReactNode {
  const [page, setPage] = useState(0);
  const shown = history.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  return (
    <Card title="최근 배포 이력">
      {history.length === 0 && <p className={styles.note}>아직 배포 이력이 없습니다.</p>}
      <ol className={styles.rows} aria-label="배포 이력">
        {shown.map(({ id, name, version, action, percent, actor, at }) => {
          const [label, tone] = ACTIONS[action] ?? [action, 'neutral'];
          return (
            <li key={id} className={styles.entry}>
              <p className={styles.name}>
                <Badge tone={tone}>{percent === null ? label : `${label} ${percent}%`}</Badge>
                <strong>{name}</strong> {version}
              </p>
              <p className={styles.note}>
                {formatInstant(at)} · {actor}
              </p>
            </li>
          );
        })}
      </ol>
      <Pager page={page} size={PAGE_SIZE} total={history.length} onChange={setPage} />
    </Card>
  );
}
