import type { ChangePreview } from '@workation/shared/contracts/bookings';
import { SURCHARGE_LABEL, formatWon } from '@workation/shared/rules/price';
import { Callout } from '@workation/shared/ui/callout';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import payment from '../payment/payment.module.css';
import styles from './change.module.css';

function SubsidyEffect({ subsidy }: Pick<ChangePreview, 'subsidy'>): ReactNode {
  if (!subsidy || subsidy.before + subsidy.after === 0) return null;
  const { before, after, reasons } = subsidy;
  const effect =
    after === before
      ? `예상 지원금은 ${formatWon(after)} 그대로입니다.`
      : `예상 지원금이 ${formatWon(before)}에서 ${formatWon(after)}으로 ${after > before ? '늘어납니다' : '줄어듭니다'}.`;
  return (
    <Callout tone={after < before ? 'warning' : 'info'}>{[effect, ...reasons].join(' ')}</Callout>
  );
}

/** What a change does to the stay, the money and the subsidy, for its guest and its host alike. */
export function ChangeSummary({ change }: { change: ChangePreview }): ReactNode {
  const { differences, oldTotal, total, surcharge, fee, due, refund } = change;
  const returnedEarlier = Math.max(0, -due) - refund;
  return (
    <>
      <ul className={styles.differences} aria-label="바뀌는 내용">
        {differences.map((difference) => (
          <li key={difference}>{difference}</li>
        ))}
      </ul>
      <Facts
        align="end"
        items={[
          ['지금 총 금액', formatWon(oldTotal)],
          ['변경 후 총 금액', formatWon(total)],
          ['변경 수수료', fee > 0 ? formatWon(fee) : '없음'],
          returnedEarlier > 0 && ['이미 환불한 금액', formatWon(returnedEarlier)],
        ]}
      />
      <p className={payment.total}>
        {due < 0 ? '환불 금액' : '추가 결제 금액'}{' '}
        <strong>{formatWon(due < 0 ? refund : due)}</strong>
      </p>
      {surcharge > 0 && (
        <p className={payment.note}>
          변경 후 총 금액에는 {SURCHARGE_LABEL} {formatWon(surcharge)}이 들어 있습니다.
        </p>
      )}
      <SubsidyEffect subsidy={change.subsidy} />
    </>
  );
}
