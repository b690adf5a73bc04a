import { formatWon } from '@workation/shared/rules/price';
import { DECISIONS, type Decision, mayDecide } from '@workation/shared/rules/subsidy/claim-status';
import { notify } from '../../members';
import { type Services, type Trx, Refusal, audit } from '../../platform';
import { releaseUnneeded } from '../budget/release';
import { moveClaim } from '../claims/claim-records';
import { participationPath } from '../paths';
import type { ClaimRecord } from '../tables';
import { agencyClaim } from './claim-queries';

export interface Ruling {
  claimId: number;
  officerId: number;
  decision: Decision;
  note: string;
  amount?: number;
  version?: number;
}

const TITLES: Record<Decision, string> = {
  approve: '지원금이 승인되었습니다',
  ask: '지원금 청구를 보완해 주세요',
  reject: '지원금 청구가 반려되었습니다',
  pay: '지원금이 지급되었습니다',
};

function approvedAfter(claim: ClaimRecord, { decision, amount }: Ruling): number | null {
  if (decision === 'pay') return claim.approved;
  return decision === 'approve' ? (amount ?? claim.requested) : null;
}

/** Gives a sentence for the officer, saying what was done. */
export async function decideClaim(services: Services, trx: Trx, ruling: Ruling): Promise<string> {
  const { officerId, decision, note } = ruling;
  const { grant, claim } = await agencyClaim(trx, ruling.claimId, officerId);
  if (claim.memberId === officerId)
    throw new Refusal('COMMON-0003', '자신의 청구는 처리할 수 없습니다.');
  if (!mayDecide(claim.status, decision)) {
    throw new Refusal('SUBSIDY-0045', `${claim.status} 상태인 청구에는 할 수 없는 처리입니다.`);
  }
  if ((ruling.version ?? claim.version) !== claim.version) throw new Refusal('SUBSIDY-0007');

  const approved = approvedAfter(claim, ruling);
  if (approved !== null && approved > claim.requested) throw new Refusal('SUBSIDY-0046');
  const isReduced = decision === 'approve' && approved !== claim.requested;
  if (!note && (approved === null || isReduced)) throw new Refusal('SUBSIDY-0047');

  const status = DECISIONS[decision].to;
  const summary = [approved && formatWon(approved), note].filter(Boolean).join(' · ');
  await moveClaim(services, trx, claim, status, summary, { approved });
  await releaseUnneeded(trx, grant);
  await audit(services, trx, {
    actorId: officerId,
    action: `지원금 ${isReduced ? '감액 승인' : status}`,
    target: `지원금 청구 ${claim.id}`,
    detail: summary,
  });
  await notify(services, trx, {
    memberId: claim.memberId,
    topic: 'subsidy',
    title: TITLES[decision],
    body: `${grant.programmeName}\n${summary}`,
    path: participationPath(claim.personId),
  });
  return `${status} 처리했습니다.`;
}
