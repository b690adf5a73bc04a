import type { BookingSummary } from '@workation/shared/contracts/bookings';
import type { RawBuilder } from 'kysely';
import type { Db } from '../platform';
import type { NewStay, SubsidyEffect } from './changes/change-plan';
import type { Booking } from './tables';

type MoneyState = Required<Pick<BookingSummary, 'cardConfirming' | 'needsRefundAccount'>>;

declare module '../platform' {
  interface Hooks {
    /** Each part of the booking that has been used, its office included: `조식 2개 사용`. */
    describeUse(db: Db, bookingId: number): Promise<string[]>;
    /** How much of each line has been used, by the line's id. */
    usedQuantities(db: Db, bookingId: number): Promise<Map<number, number>>;
    /** Null for a booking with no programme. `obstacle` says why its roster would not fit the stay. */
    subsidyAfter(
      db: Db,
      booking: Booking,
      stay: NewStay,
    ): Promise<(SubsidyEffect & { obstacle: string | null }) | null>;
    /** The host's commission rate as an expression, which saves each request a round trip. */
    commissionRateOf(hostId: number): RawBuilder<number>;
    /** What the ledger adds to the status of each of a member's bookings. */
    moneyStates(db: Db, memberId: number): Promise<(bookingId: number) => MoneyState>;
    /** Why a government package's booking gets no subsidy; null for any other booking. */
    whyNoSubsidy(db: Db, booking: Booking): Promise<string | null>;
  }
}
