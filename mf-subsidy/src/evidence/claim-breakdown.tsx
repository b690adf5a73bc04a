import type { Claim, Evidence } from '@workation/shared/contracts/subsidy/claims';
import { supportFor, withReceipts } from '@workation/shared/rules/subsidy/amount';
import type { ReactNode } from 'react';
import { Note } from '../layout/note';
import { SupportFacts } from './support-facts';

interface ClaimBreakdownProps {
  evidence: Evidence;
  receipts: Claim['receipts'];
  total: string;
}

/** One person's amount, by the same arithmetic as the server's. */
export function ClaimBreakdown({ evidence, receipts, total }: ClaimBreakdownProps): ReactNode {
  const { stay, share, paidNights, lostNights } = evidence;
  const spent = withReceipts(share, receipts);
  return (
    <>
      <SupportFacts
        rule={stay.rule}
        support={supportFor(stay.rule, paidNights, 1, spent)}
        spent={spent}
        total={total}
      />
      <Note>
        예약한 비용은 참가자 수로 똑같이 나눴고, 인정 숙박은 {paidNights}박입니다.
        {lostNights > 0 && ` 근무 시간을 채우지 못해 ${lostNights}박이 빠졌습니다.`}
      </Note>
    </>
  );
}
