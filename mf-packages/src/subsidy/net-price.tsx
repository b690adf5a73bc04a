import { daysBetween } from '@workation/shared/rules/dates';
import type { PricedOption } from '@workation/shared/rules/price';
import { bookedCosts } from '@workation/shared/rules/subsidy/amount';
import { type ReactNode, useEffect } from 'react';
import { type Applicants, ApplicantFields } from './applicant-fields';
import styles from './net-price.module.css';
import { Outcome } from './outcome';
import { useEstimate } from './use-estimate';

/** What the booking request says about its subsidy. */
export interface SubsidyFields extends Partial<Applicants> {
  expectedSubsidy?: number;
}

interface QuoteProps {
  programme: string;
  startDate: string;
  endDate: string;
  headcount: number;
  options: readonly PricedOption[];
  total: number;
  /** Given on the confirmation page, where the member also says who applies. */
  applicants?: Partial<Applicants>;
  onApplicants?(applicants: Applicants): void;
  /** Keep it stable. */
  onFields?(fields: SubsidyFields): void;
}

type Incomplete = 'programme' | 'startDate' | 'endDate';
type NetPriceProps = Omit<QuoteProps, Incomplete> & Record<Incomplete, string | null | undefined>;

function Quote(props: QuoteProps): ReactNode {
  const { programme, startDate, endDate, headcount, options, total, onFields } = props;
  const { applicants: chosen = {}, onApplicants } = props;
  const participants = Math.min(chosen.participants ?? headcount, headcount);
  const { employerRegion } = chosen;
  const costs = bookedCosts(options, daysBetween(startDate, endDate));
  const request = { programme, startDate, endDate, costs, employerRegion };
  const query = useEstimate({ ...request, participants: Math.max(1, participants) });
  const estimate = query.isError ? undefined : query.data;
  const expectedSubsidy =
    query.isPlaceholderData || participants === 0 ? undefined : estimate?.amount;

  useEffect(
    () => onFields?.({ participants, employerRegion, expectedSubsidy }),
    [onFields, participants, employerRegion, expectedSubsidy],
  );

  // The subsidy is an extra: when it cannot be worked out, booking goes on without it.
  if (!estimate) return null;
  return (
    <section className={styles.netPrice} aria-label="지원금" aria-busy={query.isFetching}>
      <p className={styles.programme}>{estimate.programme.name}</p>
      {onApplicants && (
        <ApplicantFields
          headcount={headcount}
          asksRegion={estimate.programme.rule.excludedRegions.length > 0}
          value={{ participants, employerRegion }}
          onChange={onApplicants}
        />
      )}
      <div className={styles.outcome} aria-live="polite">
        <Outcome estimate={estimate} participants={participants} total={total} />
      </div>
    </section>
  );
}

/** What is to be paid, the expected subsidy and the net cost; or why not, and what would qualify. */
export function NetPrice({ programme, startDate, endDate, ...rest }: NetPriceProps): ReactNode {
  if (!programme || !startDate || !endDate || endDate <= startDate) return null;
  if (rest.options.length === 0 || !(rest.headcount >= 1)) return null;
  return <Quote programme={programme} startDate={startDate} endDate={endDate} {...rest} />;
}
