import type { Estimate } from '@workation/shared/contracts/subsidy/programmes';
import { formatWon } from '@workation/shared/rules/price';
import type { StayDates } from '@workation/shared/rules/subsidy/stay';
import { Button } from '@workation/shared/ui/button';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { SupportFacts } from '../evidence/support-facts';
import { Note } from '../layout/note';
import styles from './programmes.module.css';
import { type EstimateRequest, useEstimate } from './use-programmes';

interface EstimateResultProps {
  /** Undefined while a field needs mending. */
  request: EstimateRequest | undefined;
  /** The answer to `request`, if the page already has it. */
  known: Estimate | undefined;
  onAdopt(stay: StayDates): void;
}

function Answer({
  estimate,
  onAdopt,
}: { estimate: Estimate } & Pick<EstimateResultProps, 'onAdopt'>): ReactNode {
  const { eligible, amount, items, reasons, suggestion, programme } = estimate;
  if (eligible) {
    return (
      <>
        <p>
          예상 지원금 <strong className={styles.amount}>{formatWon(amount)}</strong>
        </p>
        <SupportFacts rule={programme.rule} support={{ items, amount }} />
        <Note>실제로 쓴 비용을 넘지 않으며, 심사 결과에 따라 달라질 수 있습니다.</Note>
      </>
    );
  }
  return (
    <>
      <strong>이 조건으로는 지원받을 수 없습니다</strong>
      {reasons.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      {suggestion && (
        <Button
          onClick={() => onAdopt({ startDate: suggestion.startDate, endDate: suggestion.endDate })}
        >
          {suggestion.text}
        </Button>
      )}
    </>
  );
}

export function EstimateResult({ request, known, onAdopt }: EstimateResultProps): ReactNode {
  const query = useEstimate(request, known);
  return (
    <section
      className={styles.result}
      aria-label="계산 결과"
      aria-live="polite"
      aria-busy={query.isFetching}
    >
      {request ? (
        <QueryState query={query} errorTitle="계산하지 못했습니다">
          {(estimate) => <Answer estimate={estimate} onAdopt={onAdopt} />}
        </QueryState>
      ) : (
        <p>표시된 항목을 고치면 바로 계산됩니다.</p>
      )}
    </section>
  );
}
