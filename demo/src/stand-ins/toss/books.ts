import type { Json } from '@workation/api/platform';

/** How the stand-in treats a confirmation, with the label of its button in the window. */
export const CONFIRM_BEHAVIOURS = {
  approve: '결제하기',
  decline: '카드사가 승인을 거절',
  hang: '승인 요청에 응답이 없음',
  drop: '승인되지만 응답이 끊김',
  vanish: '승인되지만 조회도 한 번 실패',
  busy: '첫 승인 요청을 잠시 받지 않음',
} as const;

export const CANCEL_BEHAVIOURS = {
  accept: '정상 환불',
  refuse: '환불 거절',
  drop: '환불되지만 응답이 끊김',
  fail: '첫 요청이 서버 오류',
  busy: '첫 요청을 잠시 받지 않음',
  bank: '첫 요청이 은행 점검 시간',
  key: '첫 요청에서 키를 인식하지 못함',
} as const;

export interface Answer {
  status: number;
  body: object;
}

export interface StandInPayment {
  paymentKey: string;
  orderId: string;
  orderName: string;
  status: 'IN_PROGRESS' | 'DONE' | 'PARTIAL_CANCELED' | 'CANCELED' | 'ABORTED' | 'EXPIRED';
  totalAmount: number;
  balanceAmount: number;
  requestedAt: string;
  approvedAt: string | null;
  failure: { code: string; message: string } | null;
  cancels: object[] | null;
}

export interface Entry {
  payment: StandInPayment;
  onConfirm: keyof typeof CONFIRM_BEHAVIOURS;
  onCancel: keyof typeof CANCEL_BEHAVIOURS;
  /** First answers, by path and idempotency key. */
  answered: Record<string, Answer>;
}

declare module '@workation/api/platform' {
  interface Tables {
    /** The stand-in's own books, which outlive a restart as the provider's do. Empty in production. */
    tossStandIn: { orderId: string; paymentKey: string; state: Json<Entry> };
  }
}
