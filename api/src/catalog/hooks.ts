import type { Rating } from '@workation/shared/contracts/catalog/packages';
import type { Day } from '@workation/shared/rules/dates';
import type { RefundPolicy } from '@workation/shared/rules/refund';
import type { Db } from '../platform';
import type { RoomNight } from './stock/room-holds';

declare module '../platform' {
  interface Hooks {
    /** The package's rooms that are paid for, on each night of the stays that touch those from `from` to the eve of `until`. */
    soldRooms(db: Db, packageId: number, from: Day, until: Day): Promise<RoomNight[]>;
    /** The public holidays, which are kept with the refund rules. */
    holidays(db: Db): Promise<RefundPolicy['holidays']>;
    /** Whether a subsidy programme has this code. */
    isProgramme(db: Db, code: string): Promise<boolean>;
    /** What the package's visible reviews come to, or null while it has none. */
    ratingOf(db: Db, packageId: number): Promise<Rating | null>;
  }
}
