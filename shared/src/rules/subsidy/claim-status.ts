export type ClaimStatus = '심사중' | '보완요청' | '승인' | '반려' | '지급완료';

/** Each decision of an officer: the statuses that it applies to, and the one that it gives. */
export const DECISIONS = {
  approve: { from: ['심사중'], to: '승인' },
  ask: { from: ['심사중', '승인'], to: '보완요청' },
  reject: { from: ['심사중', '보완요청', '승인'], to: '반려' },
  pay: { from: ['승인'], to: '지급완료' },
} satisfies Record<string, { from: ClaimStatus[]; to: ClaimStatus }>;

export type Decision = keyof typeof DECISIONS;

/** Claims that still need something from the officer or the participant. */
export const OPEN_CLAIM_STATUSES: ClaimStatus[] = DECISIONS.reject.from;

export function mayDecide(status: string, decision: Decision): boolean {
  return DECISIONS[decision].from.some((from) => from === status);
}
