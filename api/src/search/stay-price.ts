import type { OfferedStay } from '@workation/shared/contracts/catalog/search';
import { MAX_OPTION_QUANTITY } from '@workation/shared/rules/booking-limits';
import { withSurcharge } from '@workation/shared/rules/price';
import type { Prospect } from '../subsidy';
import type { RoomChoice } from './cheapest-rooms';

/** An office's cheapest option, which is also the pass that the booking panel offers to add. */
export interface Desk {
  id: number;
  name: string;
  price: number;
}

export interface Trip {
  nights: number;
  guests: number;
  regType: string;
  desk: Desk | null;
  /** Null without a programme. */
  prospect: Prospect | null;
}

export type PricedStay = OfferedStay & { net: number };

const NO_ROOMS: RoomChoice = { rooms: 0, price: 0, options: [] };

function priceLines(trip: Trip, choice: RoomChoice, passes: number): PricedStay {
  const { nights, guests, regType, prospect } = trip;
  const desk = passes > 0 ? trip.desk : null;
  const lodging = choice.price + (desk?.price ?? 0) * passes;
  const { total } = withSurcharge(lodging, regType);
  const support = prospect?.support(guests, lodging) ?? 0;
  const subsidy = typeof support === 'number' ? support : 0;
  return {
    nights,
    guests,
    rooms: choice.rooms,
    options: desk ? [...choice.options, { id: desk.id, quantity: passes }] : choice.options,
    passes: desk ? { name: desk.name, quantity: passes } : undefined,
    total,
    subsidy,
    net: total - subsidy,
    whyNoSubsidy: typeof support === 'string' ? support : undefined,
  };
}

/** The rooms, with a pass for each guest where the subsidy needs one and is then paid. */
export function priceRooms(trip: Trip, choice: RoomChoice): PricedStay {
  if (!trip.prospect?.needsOffice) return priceLines(trip, choice, 0);
  const withPasses = priceLines(trip, choice, trip.guests);
  return withPasses.subsidy ? withPasses : priceLines(trip, choice, 0);
}

/** A pass for each guest and day, where a stay has as many working days as nights. */
export function priceDesks(trip: Trip): PricedStay | null {
  const passes = trip.guests * trip.nights;
  return trip.desk && passes <= MAX_OPTION_QUANTITY ? priceLines(trip, NO_ROOMS, passes) : null;
}
