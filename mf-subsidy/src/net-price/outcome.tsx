import type { Estimate, Rule } from '@workation/shared/contracts/subsidy/programmes';
import { NOBODY_PLACED } from '@workation/shared/rules/party';
import { SURCHARGE_LABEL, formatWon } from '@workation/shared/rules/price';
import { Button } from '@workation/shared/ui/button';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import styles from './net-price.module.css';

const FEE_STAYS = `지원금을 받지 않아도 ${SURCHARGE_LABEL}는 그대로 붙습니다.`;

interface OutcomeProps {
  /** Missing when it could not be fetched. */
  estimate: Estimate | undefined;
  participants: number;
  /** How many of the party could apply. */
  placed: number;
  total: number;
  onRetry(): void;
}

export function conditions({
  claimDays,
  officeHoursPerDay,
  excludedRegions,
  flightCap,
}: Rule): string {
  return [
    `다녀온 뒤 ${claimDays}일 안에 각자 청구하면 심사를 거쳐 입금됩니다.`,
    officeHoursPerDay > 0 && `하루 ${officeHoursPerDay}시간 오피스 근무가 필요합니다.`,
    excludedRegions.length > 0 && `근무지가 ${excludedRegions.join('·')}이면 제외됩니다.`,
    flightCap > 0 && '항공료는 영수증을 내면 한도 안에서 더 받습니다.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function Outcome(props: OutcomeProps): ReactNode {
  const { estimate, participants, placed, total, onRetry } = props;
  if (participants === 0) {
    return (
      <>
        <p>{placed > 0 ? '지원금을 신청하지 않고 예약합니다.' : NOBODY_PLACED}</p>
        <p>{FEE_STAYS}</p>
      </>
    );
  }
  if (!estimate) {
    return (
      <>
        <p className={styles.refused}>지원금을 받을 수 있는지 확인하지 못했습니다</p>
        <p>
          이대로 예약할 수 있지만 지원금이 없을 수도 있습니다. 그때는 예약 상세와 메일로 알려
          드립니다.
        </p>
        <p>{FEE_STAYS}</p>
        <Button variant="secondary" onClick={onRetry}>
          다시 확인
        </Button>
      </>
    );
  }
  if (!estimate.eligible) {
    return (
      <>
        <p className={styles.refused}>이 예약은 지원금을 받을 수 없습니다</p>
        {estimate.reasons.map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
        <p>{FEE_STAYS}</p>
        {estimate.suggestion && <p className={styles.suggestion}>{estimate.suggestion.text}</p>}
      </>
    );
  }
  return (
    <>
      <Facts
        align="end"
        items={[
          ['결제 금액', formatWon(total)],
          [`예상 지원금 (${participants}명)`, `−${formatWon(estimate.amount)}`],
          [
            '실부담액',
            <strong className={styles.net}>{formatWon(total - estimate.amount)}</strong>,
          ],
        ]}
      />
      <p className={styles.conditions}>
        {participants > 1 && '함께 신청할 동료는 예약 후 초대해 주세요. '}
        {conditions(estimate.programme.rule)}
      </p>
    </>
  );
}
