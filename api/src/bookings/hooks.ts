import type { BookingSummary } from '@workation/shared/contracts/bookings';
import type { Db } from '../platform';
import type { Booking } from './tables';

type MoneyState = Required<Pick<BookingSummary, 'cardConfirming' | 'needsRefundAccount'>>;

declare module '../platform' {
  interface Hooks {
    /** Each part of the booking that has been used, its office included: `조식 2개 사용`. */
    describeUse(db: Db, bookingId: number): Promise<string[]>;
    /** What the ledger adds to the status of each of a member's bookings. */
    moneyStates(db: Db, memberId: number): Promise<(bookingId: number) => MoneyState>;
    /** Why a government package's booking gets no subsidy; null for any other booking. */
    whyNoSubsidy(db: Db, booking: Booking): Promise<string | null>;
  }
}
