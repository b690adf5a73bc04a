import { useDialogs } from '@workation/shared/host';
import { DataTable } from '@workation/shared/lists/data-table';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { type ReactNode, useState } from 'react';
import { CanaryDialog } from './canary-dialog';
import { describeMove } from './describe-move';
import { Faults } from './faults';
import { PreviewDialog } from './preview-dialog';
import { RefusalNote } from './refusal-note';
import styles from './releases.module.css';
import {
  type Deployable,
  type Move,
  type PublishedVersion,
  useMove,
  usePreviewLink,
} from './use-releases';
import { versionColumns } from './version-columns';

const RECENT_VERSIONS = 3;

export function DeployableCard({ deployable }: { deployable: Deployable }): ReactNode {
  const { name, live, canary, revision, rollbackTarget, versions } = deployable;
  const { confirm, toast } = useDialogs();
  const mutation = useMove(name);
  const preview = usePreviewLink(name);
  const [candidate, setCandidate] = useState<string | null>(null);
  const [showsAll, setShowsAll] = useState(false);

  async function ask(move: Move): Promise<boolean> {
    const { question, done, ...options } = describeMove(deployable, move);
    const danger = move.action === 'rollback' || move.action === 'retire';
    const isWanted = await confirm(question, { ...options, danger });
    if (isWanted) mutation.mutate({ ...move, seen: revision }, { onSuccess: () => toast(done) });
    return isWanted;
  }

  function actionsOn({ version }: PublishedVersion): ReactNode {
    if (version === live) return null;
    const action = (label: string) =>
      ({ size: 'small', 'aria-label': `${name} ${version} ${label}`, children: label }) as const;
    return (
      <div className={styles.line}>
        <Button
          {...action('미리보기')}
          variant="secondary"
          busy={preview.isPending && preview.variables === version}
          onClick={() => preview.mutate(version)}
        />
        {live && (
          <Button {...action('카나리')} variant="secondary" onClick={() => setCandidate(version)} />
        )}
        <Button {...action('반영')} onClick={() => ask({ action: 'promote', version })} />
      </div>
    );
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
        <div className={styles.line}>
          {live && name !== 'shell' && (
            <Button
              variant="quiet"
              size="small"
              aria-label={`${name} 내리기`}
              busy={mutation.isPending && mutation.variables.action === 'retire'}
              onClick={() => void ask({ action: 'retire' })}
            >
              내리기
            </Button>
          )}
          {withdrawn && (
            <Button
              variant="secondary"
              size="small"
              aria-label={`${name} ${rollbackLabel}`}
              busy={mutation.isPending && mutation.variables.action === 'rollback'}
              onClick={() => void ask({ action: 'rollback', from: withdrawn })}
            >
              {rollbackLabel}
            </Button>
          )}
        </div>
      }
    >
      {deployable.warnings?.map(({ release, cause, remedy }) => (
        <Callout key={release} tone="warning">
          {release}: {cause} {remedy}
        </Callout>
      ))}
      {mutation.isError && <RefusalNote error={mutation.error} />}
      {preview.isError && <RefusalNote error={preview.error} />}
      <DataTable
        label={`${name} 버전`}
        rowKey="version"
        rows={showsAll ? versions : recent}
        columns={[
          ...versionColumns(deployable),
          { title: '작업', unlabelled: true, width: 236, cell: actionsOn },
        ]}
      />
      <Faults versions={showsAll ? versions : recent} />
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
      {candidate && (
        <CanaryDialog
          title={`${name} ${candidate} 카나리`}
          current={canary?.version === candidate ? canary.percent : undefined}
          onChoose={(percent) => ask({ action: 'canary', version: candidate, percent })}
          onClose={() => setCandidate(null)}
        />
      )}
      {preview.data && (
        <PreviewDialog
          title={`${name} ${preview.variables} 미리보기`}
          link={preview.data}
          onClose={preview.reset}
        />
      )}
    </Card>
  );
}
