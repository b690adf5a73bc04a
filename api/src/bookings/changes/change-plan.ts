import type { ChangePreview } from '@workation/shared/contracts/bookings';
import type { RefundRule } from '@workation/shared/rules/refund';
import type { RoomNight } from '../../catalog';
import type { PricedStay } from '../pricing/price-stay';
import type { StayDates } from '../pricing/priced-line';

export interface NewStay extends StayDates, PricedStay {
  headcount: number;
}

export type SubsidyEffect = NonNullable<ChangePreview['subsidy']>;

/** All that a change will do, fixed at its request. */
export interface ChangePlan
  extends NewStay, Pick<ChangePreview, 'oldTotal' | 'fee' | 'due' | 'refund' | 'differences'> {
  refundRule: RefundRule;
  /** Held beside the booking's own while the change is open. */
  addedRooms: RoomNight[];
  /** Freed when it takes effect. */
  droppedRooms: RoomNight[];
  subsidy: SubsidyEffect | null;
}
