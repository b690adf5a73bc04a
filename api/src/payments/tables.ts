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
      /** This money paid for the booking or for a change. Any other DONE payment is returned whole. */
      applied: Generated<boolean>;
      changeId: number | null;
      /** The idempotency key: ours for a card, the caller's for a deposit. */
      requestKey: string;
      orderId: string | null;
      paymentKey: string | null;
      receiptUrl: string | null;
      failure: string | null;
      recordedBy: number | null;
      /** The operator who saw this deposit on the bank's statement. */
      checkedBy: number | null;
      /** When the status last changed. */
      updatedAt: Date;
    };
    /** Each returns part of one payment. OUTSIDE ones were made in the provider's own console. */
    refunds: {
      id: Generated<number>;
      bookingId: number;
      paymentId: number;
      method: PaymentMethod;
      status: 'PENDING' | 'DONE' | 'VOID';
      cause: 'CANCELLATION' | 'CHANGE' | 'GOODWILL' | 'WRONG_AMOUNT' | 'NOT_DUE' | 'OUTSIDE';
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
    /** A guest's request for a 세금계산서 or 현금영수증, which staff issue elsewhere. */
    taxDocuments: {
      bookingId: number;
      kind: string;
      /** Null once the member has withdrawn. */
      sealedRequest: string | null;
      requestedAt: Date;
      issuedAt: Date | null;
      issuedAmount: number | null;
      approvalNo: string | null;
    };
  }
}

export type PaymentRow = Selectable<Tables['payments']>;
export type RefundRow = Selectable<Tables['refunds']>;
export type TaxDocumentRow = Selectable<Tables['taxDocuments']>;
