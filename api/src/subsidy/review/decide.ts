import { formatWon } from '@workation/shared/rules/price';
import { DECISIONS, type Decision, mayDecide } from '@workation/shared/rules/subsidy/claim-status';
import { notify } from '../../members';
import {
  type Facts,
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
} from '../../platform';
import { releaseUnneeded } from '../budget/release';
import { moveClaim } from '../claims/claim-records';
import { readEntitlement } from '../claims/entitlement';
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
  expectedEntitled?: number;
}

const TITLES: Record<Decision, string> = {
  approve: '지원금이 승인되었습니다',
  ask: '지원금 청구를 보완해 주세요',
  reject: '지원금 청구가 반려되었습니다',
  pay: '지원금이 지급되었습니다',
};

function factsOf({ status, requested, approved }: ClaimRecord): Facts {
  return {
    상태: status,
    '청구 금액': formatWon(requested),
    '승인 금액': approved === null ? '' : formatWon(approved),
  };
}

function approvedAfter(claim: ClaimRecord, { decision, amount }: Ruling): number | null {
  if (decision === 'pay') return claim.approved;
  return decision === 'approve' ? (amount ?? claim.requested) : null;
}

/** Scans can be undone or corrected after filing, and the claim's version does not show it. */
function assertWithinRule(ruling: Ruling, approved: number | null, entitled: number): void {
  const { expectedEntitled = entitled, decision } = ruling;
  if (expectedEntitled !== entitled) {
    const change = `${formatWon(expectedEntitled)}에서 ${formatWon(entitled)}으로`;
    const message = `그 사이 근무 기록이 바뀌어 기준에 따른 금액이 ${change} 달라졌습니다. 확인하고 다시 처리해 주세요.`;
    throw new Refusal('SUBSIDY-0007', message, { entitled });
  }
  if (approved === null || approved <= entitled) return;
  const message = `지금 근무 기록으로는 기준에 따른 금액이 ${formatWon(entitled)}이어서 ${formatWon(approved)}을 ${decision === 'pay' ? '지급' : '승인'}할 수 없습니다.`;
  throw new Refusal('SUBSIDY-0048', message, { entitled, field: 'amount' });
}

/** Gives a sentence for the officer, saying what was done. */
export async function decideClaim(services: Services, trx: Trx, ruling: Ruling): Promise<string> {
  const { officerId, decision, note } = ruling;
  const { claim, ...seat } = await agencyClaim(trx, ruling.claimId, officerId);
  const { grant } = seat;
  if (claim.memberId === officerId)
    throw new Refusal('COMMON-0003', '자신의 청구는 처리할 수 없습니다.');
  if (!mayDecide(claim.status, decision)) {
    const message = `${claim.status} 상태인 청구에는 할 수 없는 처리입니다.`;
    throw new Refusal('SUBSIDY-0045', message, { version: claim.version });
  }
  const facts = factsOf(claim);
  assertSeen(ruling.version, { code: 'SUBSIDY-0007', version: claim.version, facts });

  const approved = approvedAfter(claim, ruling);
  if (approved !== null && approved > claim.requested) throw new Refusal('SUBSIDY-0046');
  assertWithinRule(ruling, approved, await readEntitlement(services, trx, seat, claim));
  const isReduced = decision === 'approve' && approved !== claim.requested;
  if (!note && (approved === null || isReduced)) {
    throw new Refusal('SUBSIDY-0047', undefined, { field: 'note' });
  }

  const status = DECISIONS[decision].to;
  const summary = [approved && formatWon(approved), note].filter(Boolean).join(' · ');
  await moveClaim(services, trx, claim, status, summary, { approved });
  await releaseUnneeded(trx, grant);
  const changes = describeChanges(facts, factsOf({ ...claim, status, approved }));
  await audit(services, trx, {
    actorId: officerId,
    action: `지원금 ${isReduced ? '감액 승인' : status}`,
    target: `지원금 청구 ${claim.id}`,
    detail: [changes, decision === 'pay' ? summary : note].filter(Boolean).join(' · '),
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
