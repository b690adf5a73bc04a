import type { Column } from '@workation/shared/lists/data-table';
import { formatRate } from '@workation/shared/release/rates';
import { formatInstant } from '@workation/shared/rules/dates';
import { Badge } from '@workation/shared/ui/badge';
import styles from './releases.module.css';
import type { Deployable, PublishedVersion } from './use-releases';

export const versionColumns = ({
  live,
  canary,
  rollbackTarget,
}: Deployable): Column<PublishedVersion>[] => [
  {
    title: '버전',
    main: true,
    width: '26%',
    cell: ({ version }) => (
      <div className={styles.line}>
        <span>{version}</span>
        {version === live && <Badge tone="success">운영 중</Badge>}
        {version === canary?.version && <Badge tone="info">카나리 {canary.percent}%</Badge>}
        {version === rollbackTarget && <Badge>되돌릴 버전</Badge>}
      </div>
    ),
  },
  {
    title: '게시',
    width: '20%',
    cell: ({ publishedAt, publishedBy }) => (
      <>
        {formatInstant(publishedAt)} <small>{publishedBy}</small>
      </>
    ),
  },
  {
    title: '오류',
    cell: ({ loadFailures, crashes, lastError, uses = 0, errorRate }) => (
      <div className={lastError ? styles.failures : undefined}>
        {errorRate != null && (
          <p>
            오류율 {formatRate(errorRate)} (사용 {uses.toLocaleString('ko-KR')}회)
          </p>
        )}
        로드 실패 {loadFailures.toLocaleString('ko-KR')}건 · 화면 오류{' '}
        {crashes.toLocaleString('ko-KR')}건
        {lastError && (
          <small>
            마지막 오류 ({formatInstant(lastError.at)}) {lastError.message}
          </small>
        )}
      </div>
    ),
  },
];
