import { useDialogs } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { type ReactNode, useState } from 'react';
import { describeMove } from './describe-move';
import { RefusalNote } from './refusal-note';
import styles from './releases.module.css';
import { type Deployable, type Move, useMove } from './use-releases';
import { VersionRow } from './version-row';

const RECENT_VERSIONS = 3;

export function DeployableCard({ deployable }: { deployable: Deployable }): ReactNode {
  const { name, live, canary, rollbackTarget, versions } = deployable;
  const { confirm, toast } = useDialogs();
  const mutation = useMove(name);
  const [showsAll, setShowsAll] = useState(false);

  async function ask(move: Move): Promise<void> {
    const { question, done, ...options } = describeMove(deployable, move);
    if (!(await confirm(question, { ...options, danger: move.action === 'rollback' }))) return;
    mutation.mutate(move, { onSuccess: () => toast(done) });
  }

  const inService = [live, canary?.version, rollbackTarget];
  const recent = versions.filter(
    ({ version }, index) => index < RECENT_VERSIONS || inService.includes(version),
  );
  const withdrawn = canary?.version ?? (rollbackTarget && live);
  const rollbackLabel = canary ? '카나리 중단' : '되돌리기';

  return (
    <Card
      title={name}
      actions={
        withdrawn && (
          <Button
            variant="secondary"
            size="small"
            aria-label={`${name} ${rollbackLabel}`}
            busy={mutation.isPending && mutation.variables.action === 'rollback'}
            onClick={() => void ask({ action: 'rollback', from: withdrawn })}
          >
            {rollbackLabel}
          </Button>
        )
      }
    >
      {mutation.isError && <RefusalNote error={mutation.error} />}
      <ul className={styles.rows} aria-label={`${name} 버전`}>
        {(showsAll ? versions : recent).map((published) => (
          <VersionRow
            key={published.version}
            deployable={deployable}
            published={published}
            onMove={ask}
          />
        ))}
      </ul>
      {recent.length < versions.length && (
        <Button
          variant="quiet"
          size="small"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? '접기' : `이전 버전 ${versions.length - recent.length}개 더보기`}
        </Button>
      )}
    </Card>
  );
}
