import type { Programme } from '@workation/shared/contracts/subsidy/programmes';
import { useToday } from '@workation/shared/host';
import { formatWon } from '@workation/shared/rules/price';
import { leastHeld } from '@workation/shared/rules/subsidy/amount';
import { Badge } from '@workation/shared/ui/badge';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import { Note } from '../layout/note';
import { RuleFacts } from '../stay/rule-facts';
import styles from './programmes.module.css';

function Availability({ programme: { remaining, rule } }: { programme: Programme }): ReactNode {
  const today = useToday();
  if (rule.validTo && rule.validTo <= today) return <Badge>종료</Badge>;
  if (remaining === 0) return <Badge tone="danger">예산 소진</Badge>;
  // Only a stay that is cheaper than the caps could still fit.
  if (remaining < leastHeld(rule)) return <Badge tone="warning">예산 부족</Badge>;
  return <Badge tone="success">접수 중</Badge>;
}

export function ProgrammeCard({ programme }: { programme: Programme }): ReactNode {
  const { name, agency, description, budget, remaining, rule } = programme;
  return (
    <Card title={name} actions={<Availability programme={programme} />}>
      <div className={styles.budget}>
        <p>
          <span>
            남은 예산 <strong>{formatWon(remaining)}</strong>
          </span>
          <span>전체 {formatWon(budget)}</span>
        </p>
        <div className={styles.track} aria-hidden>
          <div style={{ width: `${(remaining / (budget || 1)) * 100}%` }} />
        </div>
      </div>
      <Note>{`예약하면 청구할 수 있는 최대 금액을 잡아 둡니다. ${rule.minNights}박이면 1인당 ${formatWon(leastHeld(rule))}까지이고, 쓰지 않은 금액은 예산으로 돌아갑니다.`}</Note>
      <RuleFacts rule={rule} />
      <Note>{`${agency} · 금액은 1인 기준\n${description}`}</Note>
    </Card>
  );
}
