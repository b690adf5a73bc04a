import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import type { SubsidisedStay } from '@workation/shared/slots/props';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';
import { linesOf } from './selection';
import styles from './subsidy-slot.module.css';
import type { DatedQuote } from './use-quote';

/** What the subsidy's slots are told, or null while there is nothing to estimate. */
export function subsidisedStay(
  detail: PackageDetail,
  quote: DatedQuote | undefined,
  party: Pick<SubsidisedStay, 'headcount' | 'onAddPass'>,
): SubsidisedStay | null {
  const { programmeCode: programme, office } = detail;
  if (!programme || !quote) return null;
  const { startDate, endDate, total } = quote;
  const options = quote.lines.flatMap(({ optionId: id, quantity, price, amount }) =>
    linesOf({ options: [{ id, quantity }] }, detail).map((line) => ({
      ...line,
      price,
      quotedAmount: amount,
    })),
  );
  const officePass = office?.options[0] ?? null;
  return { ...party, programme, startDate, endDate, options, total, officePass };
}

/** How its slots look before their extension comes, and when it does not. */
export const SUBSIDY_STATES = {
  pending: <div className={styles.room} aria-hidden />,
  fallback: (retry?: () => void): ReactNode => (
    <section className={styles.unchecked} aria-label="지원금" aria-live="polite">
      <Callout tone="warning">
        지원금을 확인하지 못했습니다. 이대로 예약할 수 있으며, 지원금을 받을 수 없다면 예약 상세와
        메일로 알려 드립니다.
      </Callout>
      {retry && (
        <Button variant="secondary" onClick={retry}>
          다시 확인
        </Button>
      )}
    </section>
  ),
};
