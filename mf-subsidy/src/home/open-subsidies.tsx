import type { Programme } from '@workation/shared/contracts/subsidy/programmes';
import { Link, useToday } from '@workation/shared/host';
import type { Day } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { leastHeld } from '@workation/shared/rules/subsidy/amount';
import type { ReactNode } from 'react';
import { useProgrammes } from '../programmes/use-programmes';
import { describeNights } from '../stay/rule-facts';
import styles from './open-subsidies.module.css';

/** It has not ended, and its budget covers one more person's shortest stay. */
function isOpen({ rule, remaining }: Programme, today: Day): boolean {
  const hasEnded = rule.validTo !== null && rule.validTo <= today;
  return !hasEnded && remaining > 0 && remaining >= leastHeld(rule);
}

function Tile({ programme: { name, rule, remaining } }: { programme: Programme }): ReactNode {
  return (
    <Link to="/subsidy" className={styles.tile}>
      <b>{name}</b>
      <strong>
        <small>{rule.minNights}박이면 1인 최대 </small>
        {formatWon(leastHeld(rule))}
      </strong>
      <span>{describeNights(rule)}</span>
      <span>남은 예산 {formatWon(remaining)}</span>
    </Link>
  );
}

/** One row, however many there are, so that it fits the room that the home page keeps. */
export default function OpenSubsidies(): ReactNode {
  const { data, isError } = useProgrammes();
  const today = useToday();
  const open = data?.filter((programme) => isOpen(programme, today));

  if (open?.length) {
    return (
      <ul className={styles.row} aria-label="지금 접수 중인 지원사업">
        {open.map((programme) => (
          <li key={programme.code}>
            <Tile programme={programme} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <p role="status" className={styles.note}>
      {open && '지금은 접수 중인 지원사업이 없습니다.'}
      {!open &&
        (isError ? '지원사업을 불러오지 못했습니다.' : '접수 중인 지원사업을 찾고 있습니다.')}
      {(open || isError) && <Link to="/subsidy">지원사업 안내 보기</Link>}
    </p>
  );
}
