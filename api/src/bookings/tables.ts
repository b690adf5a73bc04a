import type { BookingLimits } from '@workation/shared/contracts/bookings';
import type { BookingStatus } from '@workation/shared/rules/booking-status';
import type { Day } from '@workation/shared/rules/dates';
import type { RefundPolicy, RefundRule } from '@workation/shared/rules/refund';
import type { ColumnType, Generated, Selectable } from 'kysely';
import type { Json, Tables } from '../platform';
import type { ChangePlan } from './changes/change-plan';
import type { Part } from './pricing/priced-line';

export interface Consent {
  kind: 'privacy' | 'proxy';
  version: string;
  /** Whom the member's data is passed to. */
  recipient: string;
  givenAt: string;
}

export type ActorKind = '예약자' | '호스트' | '운영자' | '시스템';

export type ChangeStatus = '승인대기' | '결제대기' | '완료' | '반려' | '철회' | '만료';

declare module '../platform' {
  interface Tables {
    /** Requests stored by a process of an older version, whose guest and host are yet to be told. */
    unannouncedRequests: { bookingId: number };
    /** Names, prices and rules are copies from the moment of the request. */
    bookings: {
      id: Generated<number>;
      memberId: number;
      hostId: number;
      packageId: number;
      packageName: string;
      regType: string;
      status: BookingStatus;
      startDate: Day;
      endDate: Day;
      headcount: number;
      subtotal: number;
      surcharge: number;
      totalPrice: number;
      consents: Json<Consent[]>;
      refundRule: Json<RefundRule>;
      /** Set exactly while the booking is 승인대기 or 결제대기. */
      deadline: Date | null;
      /** Given at payment and kept afterwards, so that a desk can tell cancelled from unknown. */
      qrCode: string | null;
      paidAt: Date | null;
      /** What the cancellation returns, and whatever the provider returned by itself. */
      refundAmount: number | null;
      /** Paid on top of `totalPrice`. */
      changeFees: Generated<number>;
      /** Goodwill refunds, less those that a change's refund has been smaller by. */
      goodwill: Generated<number>;
      /** The operator's part of `goodwill`, less what any later refund has been smaller by. */
      operatorBorne: Generated<number>;
      /** In hundredths of a percent. Null if it ended before settlement began. */
      commissionRate: Generated<number | null>;
      claimFiled: Generated<boolean>;
      paymentFlag: string | null;
      /** Given for this stay. Without one, the host is shown the profile's. */
      guestPhone: string | null;
      arrivalTime: string | null;
      guestNote: Generated<string>;
      /** It began at 결제대기, with a short hold. */
      isInstant: Generated<boolean>;
      /** Copies of its row in `requestKeys`, by which a process of an older version knows a repeat. */
      requestKey: string | null;
      requestDigest: string | null;
      createdAt: Date;
    };
    bookingOptions: {
      id: Generated<number>;
      bookingId: number;
      optionId: number;
      /** The business's name. */
      productName: string;
      name: string;
      productCategory: string;
      price: number;
      quantity: number;
      amount: number;
      /** Null where every unit costs `price`, as on a line of the first release. */
      parts: ColumnType<Part[] | null, string, string>;
    };
    bookingChanges: {
      id: Generated<number>;
      bookingId: number;
      status: ChangeStatus;
      plan: Json<ChangePlan>;
      /** After this day it would touch a night that is over, so no deadline is later. */
      lastDay: Day;
      /** Set exactly while the change is open. */
      deadline: Date | null;
      createdAt: Date;
    };
    bookingMoves: {
      id: Generated<number>;
      bookingId: number;
      status: BookingStatus;
      /** What happened, where the status does not say. */
      event: string | null;
      actorId: number | null;
      actor: ActorKind;
      reason: string | null;
      createdAt: Date;
    };
    /** Reminders that have gone. A stay that is moved gets its own. */
    bookingReminders: { bookingId: number; kind: 'expiring' | 'arriving'; startDate: Day };
    /** Whose revenue a booking is, where it changed hands after its check-in day. */
    bookingEarners: { bookingId: number; hostId: number };
    /** For a company that books a lot. The site's own limit holds where it is higher. */
    raisedBookingLimits: { memberId: number } & BookingLimits;
    /** Every edit adds a row, and the highest version is in force. */
    refundPolicies: {
      version: number;
      policy: Json<RefundPolicy>;
      /** The public holidays that were known at the save, which tells its edits from later updates. */
      publishedHolidays: Generated<Day[]>;
      createdAt: Date;
    };
    /** Who a withdrawn member's contracts were with, for as long as the law requires. */
    retainedGuests: { memberId: number; sealedIdentity: string; purgeAt: Date };
  }
}

export type Booking = Selectable<Tables['bookings']>;
export type BookingOption = Selectable<Tables['bookingOptions']>;
export type Change = Selectable<Tables['bookingChanges']>;
export type BookingMoveRow = Selectable<Tables['bookingMoves']>;
