import type { Day } from '@workation/shared/rules/dates';
import type { Generated } from 'kysely';
import type { Json } from '../platform';

/** A record is never deleted or reworded; undoing one only marks it. */
interface Undoable {
  undoneAt: Date | null;
  undoneBy: number | null;
  undoReason: string | null;
}

declare module '../platform' {
  interface Tables {
    /** One person's post: an invitation until it has its `memberId`. */
    packageStaff: {
      id: Generated<number>;
      packageId: number;
      /** A partner's one business. Null for desk staff, who have the whole package. */
      businessId: number | null;
      email: string;
      /** As the host wrote it. */
      name: string;
      memberId: number | null;
      tokenHash: string | null;
      expiresAt: Date | null;
    };
    checkins: Undoable & {
      id: Generated<number>;
      bookingId: number;
      bookingOptionId: number;
      div: 'I' | 'O' | 'U';
      quantity: number;
      recordedBy: number;
      createdAt: Date;
    };
    /** Why a record was entered afterwards. Its `createdAt` is then the time that staff gave. */
    checkinCorrections: { checkinId: number; reason: string };
    /** One traveller's own pass, on which their office hours are logged. */
    personalPasses: {
      id: Generated<number>;
      bookingId: number;
      code: string;
      holderName: string;
      /** Office time asked on each of `requiredDays`, or on every day when that is null. */
      requiredMinutes: number;
      requiredDays: Json<Day[] | null>;
      /** The booking's own pass also stands for this one. */
      ofBooker: boolean;
      revokedAt: Date | null;
      createdAt: Date;
    };
    officeScans: Undoable & {
      id: Generated<number>;
      passId: number;
      div: 'I' | 'O';
      scannedAt: Date;
      recordedBy: number | null;
      /** Set when staff entered the time afterwards. */
      correctionReason: string | null;
    };
  }
}
