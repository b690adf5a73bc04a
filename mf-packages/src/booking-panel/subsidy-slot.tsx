import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import type { SubsidisedStay } from '@workation/shared/slots/props';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';
import styles from './subsidy-slot.module.css';

type Stay = Omit<SubsidisedStay, 'programme' | 'officePass'>;

/** What the subsidy's slots are told, or null while there is nothing to estimate. */
export function subsidisedStay(
  { programmeCode, office }: PackageDetail,
  stay: Stay,
): SubsidisedStay | null {
  const { startDate, endDate, options, headcount } = stay;
  const isWhole = startDate && endDate > startDate && options.length > 0 && headcount >= 1;
  if (!programmeCode || !isWhole) return null;
  return { ...stay, programme: programmeCode, officePass: office?.options[0] ?? null };
}

/** How both slots look before their extension comes, and when it does not. */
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
