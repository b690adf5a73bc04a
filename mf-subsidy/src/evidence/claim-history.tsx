import type { Claim } from '@workation/shared/contracts/subsidy/claims';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import { StatusBadge } from '../stay/status-badge';
import styles from './evidence.module.css';

export function formatAccount({ bank, number, holder }: NonNullable<Claim['account']>): string {
  return `${bank} ${number} (${holder})`;
}

export function ClaimHistory({ claim }: { claim: Claim }): ReactNode {
  const { requested, approved, account, history } = claim;
  return (
    <>
      <Facts
        items={[
          ['청구 금액', formatWon(requested)],
          approved !== null && ['승인 금액', <strong>{formatWon(approved)}</strong>],
          account && ['받을 계좌', formatAccount(account)],
        ]}
      />
      <ol className={styles.rows} aria-label="처리 기록">
        {history.map(({ status, note, at }, index) => (
          <li key={index}>
            <StatusBadge status={status} />
            <span className={styles.grow}>{note}</span>
            <small>{formatInstant(at)}</small>
          </li>
        ))}
      </ol>
    </>
  );
}
