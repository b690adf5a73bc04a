import { NOBODY_PLACED, placedPeople } from '@workation/shared/rules/party';
import { formatWon } from '@workation/shared/rules/price';
import type { SubsidisedStay } from '@workation/shared/slots/props';
import { Facts } from '@workation/shared/ui/facts';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import styles from './net-price.module.css';
import { conditions } from './outcome';
import { estimateRequest, useEstimate } from './use-estimate';

/** On a quotation: what the participants may claim back, which the company's payment does not shrink by. */
export default function ClaimBack(stay: SubsidisedStay): ReactNode {
  const participants = placedPeople(stay.options, stay.headcount);
  const query = useEstimate(estimateRequest(stay, participants), 0);
  return (
    <section className={styles.netPrice} aria-label="참가자 지원금">
      <QueryState query={query} errorTitle="지원금을 확인하지 못했습니다">
        {({ programme, eligible, amount, reasons }) => (
          <div className={styles.outcome}>
            <p className={styles.programme}>참가자가 각자 청구할 수 있는 금액 · {programme.name}</p>
            {eligible && participants > 0 ? (
              <>
                <Facts
                  align="end"
                  items={[
                    [`예상 지원금 (${participants}명)`, <strong>{formatWon(amount)}</strong>],
                    participants > 1 && ['1인당', formatWon(Math.floor(amount / participants))],
                  ]}
                />
                <p className={styles.conditions}>
                  회사가 결제할 금액에서 빠지지 않고 참가자 개인 계좌로 지급됩니다. 모두가 자격을
                  갖춘 경우의 금액입니다. {conditions(programme.rule)}
                </p>
              </>
            ) : (
              <p>이 일정에는 없습니다. {participants > 0 ? reasons.join(' ') : NOBODY_PLACED}</p>
            )}
          </div>
        )}
      </QueryState>
    </section>
  );
}
