import type { Day } from '@workation/shared/rules/dates';
import type { Db } from '../platform';

export interface SoldRooms {
  optionId: number;
  quantity: number;
  startDate: Day;
  endDate: Day;
}

declare module '../platform' {
  interface Hooks {
    /** The package's rooms that are paid for on any night from `from` to the eve of `until`. */
    soldRooms(db: Db, packageId: number, from: Day, until: Day): Promise<SoldRooms[]>;
    /** Whether a subsidy programme has this code. */
    isProgramme(db: Db, code: string): Promise<boolean>;
  }
}
