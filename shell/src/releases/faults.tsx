import { formatInstant } from '@workation/shared/rules/dates';
import { Badge } from '@workation/shared/ui/badge';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import styles from './releases.module.css';
import type { PublishedVersion } from './use-releases';

const KINDS: Record<string, string> = { load: '로드 실패', crash: '화면 오류' };

/** Where these versions fail. Each entry opens to its latest report. */
export function Faults({ versions }: { versions: PublishedVersion[] }): ReactNode {
  return versions.flatMap(({ version, commit, faults = [] }) =>
    faults.map(({ kind, count, place, message, route, browser, stack, at }) => (
      <details key={[version, kind, place, route].join()} className={styles.fault}>
        <summary>
          <Badge tone="danger">
            {KINDS[kind] ?? kind} {count.toLocaleString('ko-KR')}건
          </Badge>{' '}
          {version} · <code>{place ?? route ?? '위치를 알 수 없음'}</code>
        </summary>
        <Facts
          items={[
            ['내용', message || '-'],
            ['경로', route ?? '-'],
            ['브라우저', browser],
            ['커밋', commit ?? '-'],
            ['마지막 발생', formatInstant(at)],
            stack.length > 0 && ['호출 순서', <code>{stack.join('\n')}</code>],
          ]}
        />
      </details>
    )),
  );
}
