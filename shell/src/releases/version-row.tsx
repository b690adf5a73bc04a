import { formatInstant } from '@workation/shared/rules/dates';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { type ReactNode, useState } from 'react';
import { CanaryChoices } from './canary-choices';
import { PreviewLinkField } from './preview-link-field';
import { RefusalNote } from './refusal-note';
import styles from './releases.module.css';
import { type Deployable, type Move, type PublishedVersion, usePreviewLink } from './use-releases';

interface VersionRowProps {
  deployable: Deployable;
  published: PublishedVersion;
  onMove(move: Move): unknown;
}

export function VersionRow({ deployable, published, onMove }: VersionRowProps): ReactNode {
  const { name, live, canary, rollbackTarget } = deployable;
  const { version, publishedAt, publishedBy, loadFailures, crashes, lastError } = published;
  const preview = usePreviewLink(name, version);
  const [isChoosingShare, setIsChoosingShare] = useState(false);
  const isLive = version === live;
  const share = canary?.version === version ? canary.percent : undefined;
  const action = (label: string) =>
    ({ size: 'small', 'aria-label': `${name} ${version} ${label}`, children: label }) as const;

  return (
    <li className={styles.row}>
      <div className={styles.summary}>
        <p className={styles.name}>
          <strong>{version}</strong>
          {isLive && <Badge tone="success">운영 중</Badge>}
          {share && <Badge tone="info">카나리 {share}%</Badge>}
          {version === rollbackTarget && <Badge>되돌릴 버전</Badge>}
        </p>
        <p className={styles.note}>
          {formatInstant(publishedAt)} · {publishedBy}
        </p>
      </div>
      <p className={lastError ? styles.failures : styles.note}>
        로드 실패 {loadFailures.toLocaleString('ko-KR')}건 · 화면 오류{' '}
        {crashes.toLocaleString('ko-KR')}건
      </p>
      {!isLive && (
        <div className={styles.actions}>
          <Button
            {...action('미리보기')}
            variant="secondary"
            busy={preview.isPending}
            onClick={() => preview.mutate()}
          />
          {live && (
            <Button
              {...action('카나리')}
              variant="secondary"
              aria-expanded={isChoosingShare}
              onClick={() => setIsChoosingShare(!isChoosingShare)}
            />
          )}
          <Button {...action('반영')} onClick={() => onMove({ action: 'promote', version })} />
        </div>
      )}
      <div className={styles.more}>
        {lastError && (
          <p className={styles.lastError}>
            마지막 오류 ({formatInstant(lastError.at)}) {lastError.message}
          </p>
        )}
        {!isLive && isChoosingShare && (
          <CanaryChoices
            current={share}
            onChoose={(percent) => onMove({ action: 'canary', version, percent })}
          />
        )}
        {preview.isError && <RefusalNote error={preview.error} />}
        {!isLive && preview.data && <PreviewLinkField link={preview.data} />}
      </div>
    </li>
  );
}
