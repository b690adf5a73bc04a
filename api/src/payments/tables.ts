import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../platform';

export type PaymentMethod = 'CARD' | 'TRANSFER';

declare module '../platform' {
  interface Tables {
    /** Money is in hand exactly when the status is DONE. Rows change under the booking's lock. */
    payments: {
      id: Generated<number>;
      bookingId: number;
      method: PaymentMethod;
      status: 'READY' | 'CONFIRMING' | 'DONE' | 'FAILED';
      amount: number;
      /** This money paid for the booking. Any other DONE payment is returned whole. */
      applied: Generated<boolean>;
      /** The idempotency key: ours for a card, the caller's for a deposit. */
      requestKey: string;
      orderId: string | null;
      paymentKey: string | null;
      receiptUrl: string | null;
      failure: string | null;
      recordedBy: number | null;
      /** When the status last changed. */
      updatedAt: Date;
    };
    /** At most one for each payment, besides those made OUTSIDE, in the provider's own console. */
    refunds: {
      id: Generated<number>;
      bookingId: number;
      paymentId: number;
      method: PaymentMethod;
      status: 'PENDING' | 'DONE' | 'VOID';
      cause: 'CANCELLATION' | 'WRONG_AMOUNT' | 'NOT_DUE' | 'OUTSIDE';
      amount: number;
      requestKey: string;
      /** When Toss first answered this key with an error that leaves the outcome open. */
      keyFailedAt: Date | null;
      note: string | null;
      /** Where a finished transfer went, if the guest had given an account. */
      sealedPaidAccount: string | null;
      createdAt: Date;
      completedAt: Date | null;
    };
    refundAccounts: { bookingId: number; sealedAccount: string };
  }
}

export type PaymentRow = Selectable<Tables['payments']>;
export type RefundRow = Selectable<Tables['refunds']>;
