import type { OfficeFacts as Facts } from '@workation/shared/contracts/catalog/packages';
import type { ReactNode } from 'react';
import styles from './summary.module.css';

const counted = (count: number | null, unit: string): string | null =>
  count === null ? null : count === 0 ? '없음' : `${count}${unit}`;

/** An office that guests can always enter may still keep hours at its desk. */
function describeHours({ hours, openAllDay }: Facts): string | null {
  if (!openAllDay || hours?.includes('24시간')) return hours;
  return hours ? `${hours} (24시간 출입)` : '24시간';
}

export function OfficeFacts({ facts }: { facts: Facts }): ReactNode {
  const known = [
    ['좌석', counted(facts.desks, '석')],
    ['모니터', counted(facts.monitors, '대')],
    ['회의실', counted(facts.meetingRooms, '개')],
    ['와이파이', facts.wifiMbps && `${facts.wifiMbps}Mbps`],
    ['운영 시간', describeHours(facts)],
  ].filter(([, value]) => value);
  if (known.length === 0) return null;

  return (
    <dl className={styles.office}>
      {known.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
