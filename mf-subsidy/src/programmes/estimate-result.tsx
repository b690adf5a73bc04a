import type { Estimate } from '@workation/shared/contracts/subsidy/programmes';
import { formatWon } from '@workation/shared/rules/price';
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
  onAdopt(suggestion: NonNullable<Estimate['suggestion']>): void;
}

interface AnswerProps extends Pick<EstimateResultProps, 'onAdopt'> {
  estimate: Estimate;
  /** It answers the fields as they were, and the next answer is on its way. */
  isOutdated: boolean;
}

function Answer({ estimate, isOutdated, onAdopt }: AnswerProps): ReactNode {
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
        <Button disabled={isOutdated} onClick={() => onAdopt(suggestion)}>
          {suggestion.text}
        </Button>
      )}
      {suggestion?.lodging !== undefined && (
        <Note>
          1박 요금이 같다고 보아 숙박·오피스 비용을 {formatWon(suggestion.lodging)}으로
          계산했습니다.
        </Note>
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
          {(estimate) => (
            <Answer estimate={estimate} isOutdated={query.isPlaceholderData} onAdopt={onAdopt} />
          )}
        </QueryState>
      ) : (
        <p>표시된 항목을 고치면 바로 계산됩니다.</p>
      )}
    </section>
  );
}
