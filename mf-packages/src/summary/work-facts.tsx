import type { PackageSummary } from '@workation/shared/contracts/catalog/packages';
import { FACT_LABELS } from '@workation/shared/rules/search';
import type { ReactNode } from 'react';
import styles from './summary.module.css';

type Described = Pick<PackageSummary, 'officeFacts' | 'parking' | 'pets'>;

/** What a search can filter by, as far as the package has it. */
export function WorkFacts({ of }: { of: Described }): ReactNode {
  const office = of.officeFacts;
  const facts = [
    office?.wifiMbps && `와이파이 ${office.wifiMbps}Mbps`,
    office?.monitors && FACT_LABELS.monitor,
    office?.meetingRooms && FACT_LABELS.meetingRoom,
    office?.openAllDay && FACT_LABELS.allDay,
    of.parking && FACT_LABELS.parking,
    of.pets && FACT_LABELS.pets,
  ].filter((fact) => typeof fact === 'string');
  if (facts.length === 0) return null;

  return (
    <p className={styles.facts}>
      {facts.map((fact) => (
        <span key={fact}>{fact} </span>
      ))}
    </p>
  );
}
