import type { Attendance } from '@workation/shared/contracts/checkins/replies';
import { formatMinutes } from '@workation/shared/rules/checkins';
import { formatDay } from '@workation/shared/rules/dates';
import { Badge } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';
import styles from './office-time.module.css';

/** Today's office time against the requirement, as both the pass and the desk show it. */
export function OfficeTime({ attendance }: { attendance: Attendance }): ReactNode {
  const { todayMinutes, requiredMinutes, inside, earlierDays } = attendance;
  const isRequired = requiredMinutes > 0;
  return (
    <div className={styles.time}>
      <p>
        <span>
          오늘 근무 <strong>{formatMinutes(todayMinutes)}</strong>
          {isRequired && ` / ${formatMinutes(requiredMinutes)}`}
        </span>
        {inside && <Badge tone="info">입실 중</Badge>}
        {isRequired && todayMinutes >= requiredMinutes && <Badge tone="success">시간 충족</Badge>}
        {!isRequired && <Badge>의무 없는 날</Badge>}
      </p>
      {isRequired && (
        <progress aria-label="오늘 근무 시간" value={todayMinutes} max={requiredMinutes} />
      )}
      {earlierDays && (
        <ul aria-label="지난 근무 시간">
          {earlierDays.map(({ day, minutes }) => (
            <li key={day}>{`${formatDay(day)} ${formatMinutes(minutes)}`}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
