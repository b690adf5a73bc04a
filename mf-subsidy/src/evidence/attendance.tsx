import type { Evidence, OfficeDay } from '@workation/shared/contracts/subsidy/claims';
import { useToday } from '@workation/shared/host';
import { formatMinutes } from '@workation/shared/rules/checkins';
import { formatDay } from '@workation/shared/rules/dates';
import { Badge, type Tone } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';
import { Note } from '../layout/note';
import styles from './evidence.module.css';

function verdictOn({ day, required, met, missingOut }: OfficeDay, today: string): [string, Tone] {
  if (missingOut) return ['퇴실 누락', 'warning'];
  if (!required) return ['의무 없음', 'neutral'];
  if (met) return ['충족', 'success'];
  if (day < today) return ['미달', 'danger'];
  return [day === today ? '오늘' : '예정', 'neutral'];
}

export function Attendance({ evidence: { attendance, stay } }: { evidence: Evidence }): ReactNode {
  const today = useToday();
  if (attendance.length === 0) return <Note>근무 시간을 채워야 하는 날이 없습니다.</Note>;
  return (
    <ul className={styles.rows} aria-label="날짜별 근무 기록">
      {attendance.map((entry) => {
        const [verdict, tone] = verdictOn(entry, today);
        return (
          <li key={entry.day}>
            <span className={styles.grow}>{formatDay(entry.day)}</span>
            {entry.corrected && <Badge tone="info">호스트 정정</Badge>}
            <span>
              {formatMinutes(entry.minutes)}
              {entry.required && ` / ${stay.rule.officeHoursPerDay}시간`}
            </span>
            <Badge tone={tone}>{verdict}</Badge>
          </li>
        );
      })}
    </ul>
  );
}
