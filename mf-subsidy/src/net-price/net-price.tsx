import { useTapGuard } from '@workation/shared/lists/use-tap-guard';
import { placedPeople } from '@workation/shared/rules/party';
import { officeDaysOf } from '@workation/shared/rules/subsidy/stay';
import type { SubsidisedStay, SubsidyFields } from '@workation/shared/slots/props';
import { type ReactNode, useEffect, useRef } from 'react';
import { type Applicants, ApplicantFields } from './applicant-fields';
import styles from './net-price.module.css';
import { OfficeWarning } from './office-warning';
import { Outcome } from './outcome';
import { estimateRequest, useEstimate } from './use-estimate';

interface NetPriceProps extends SubsidisedStay {
  /** These come from the confirmation page, where the member also says who applies. */
  applicants?: Partial<Applicants>;
  onApplicants?(applicants: Applicants): void;
  onFields?(fields: SubsidyFields): void;
  failures?: number;
}

/** What is to be paid, the expected subsidy and the net cost; or why not, and what would qualify. */
export default function NetPrice(props: NetPriceProps): ReactNode {
  const { headcount, options, total, onFields } = props;
  const { applicants: chosen = {}, onApplicants, failures = 0 } = props;
  const placed = placedPeople(options, headcount);
  const participants = Math.min(chosen.participants ?? placed, placed);
  const { employerRegion } = chosen;
  const passes = options.filter(({ type }) => type === 'OFFICE');
  const hasRooms = options.some(({ type }) => type === 'ACCOMMODATION');
  const query = useEstimate({ ...estimateRequest(props, participants), employerRegion }, failures);
  const estimate = query.isError ? undefined : query.data;
  const expectedSubsidy =
    query.isPlaceholderData || participants === 0 ? undefined : estimate?.amount;

  useEffect(() => {
    onFields?.({ participants, employerRegion, expectedSubsidy });
    // The choice outlasts a crash of this extension, but an amount that nobody sees must not.
    return () => onFields?.({ participants, employerRegion });
  }, [onFields, participants, employerRegion, expectedSubsidy]);

  const section = useRef<HTMLElement>(null);
  const guardTap = useTapGuard();
  /** Each button here goes away once it is pressed, and the one that books may take its place. */
  function leaveButton(): void {
    guardTap();
    section.current?.focus({ preventScroll: true });
  }
  const rule = estimate?.programme.rule;
  const officeDays = rule ? officeDaysOf(rule, props).length - rule.allowedMissedDays : 0;
  const isShortOfPasses = placed > 0 && placed < headcount && !hasRooms;
  const lacksOffice = officeDays > 0 && passes.length === 0;

  return (
    <section
      ref={section}
      className={styles.netPrice}
      aria-label="지원금"
      aria-busy={query.isFetching}
      tabIndex={-1}
    >
      <p className={styles.programme}>{estimate?.programme.name ?? '지원금'}</p>
      {onApplicants && placed > 0 && !query.isPending && (
        <ApplicantFields
          headcount={placed}
          asksRegion={rule ? rule.excludedRegions.length > 0 : !!employerRegion}
          value={{ participants, employerRegion }}
          onChange={onApplicants}
        />
      )}
      {query.isPending && <p>받을 수 있는지 확인하고 있습니다.</p>}
      <div className={styles.outcome} aria-live="polite">
        {!query.isPending && (
          <Outcome
            {...{ estimate, participants, total, placed }}
            onRetry={() => {
              leaveButton();
              void query.refetch();
            }}
          />
        )}
        {isShortOfPasses && (
          <p>{`${headcount}명 중 오피스 이용권이 있는 ${placed}명만 지원 대상입니다. 이용권을 인원수만큼 담아 주세요.`}</p>
        )}
        {estimate?.eligible && participants > 0 && lacksOffice && (
          <OfficeWarning
            days={officeDays}
            hours={estimate.programme.rule.officeHoursPerDay}
            participants={participants}
            pass={props.officePass}
            onAdd={(pass) => {
              leaveButton();
              props.onAddPass(pass);
            }}
          />
        )}
      </div>
    </section>
  );
}
