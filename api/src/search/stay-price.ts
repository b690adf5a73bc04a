import type { PackageSummary } from '@workation/shared/contracts/catalog/packages';
import { daysBetween } from '@workation/shared/rules/dates';
import { SURCHARGE_PERCENT, withSurcharge } from '@workation/shared/rules/price';
import { type RawBuilder, sql } from 'kysely';
import { type RoomOffer, cheapestRooms } from './cheapest-rooms';
import type { Criteria } from './criteria';

const partyOf = (guests: number): number => Math.max(guests, 1);

/** The stay on a card. */
export function priceStay(
  { offers, regType }: { offers: RoomOffer[] | null; regType: string },
  { stay, guests }: Criteria,
): PackageSummary['stay'] {
  const choice = stay && cheapestRooms(offers ?? [], partyOf(guests));
  if (!choice) return null;
  const { rooms, price, options } = choice;
  const nights = daysBetween(stay.checkIn, stay.checkOut);
  return { nights, rooms, options, total: withSurcharge(price, regType).total };
}

/** The same total for a row of `matchingPackages`, so that every match can be ordered by it. */
export function stayTotal(guests: number): RawBuilder<number | null> {
  const percent = sql.lit(100 + SURCHARGE_PERCENT);
  return sql`
    cheapest_rooms(rooms.prices, rooms.capacities, rooms.free, ${partyOf(guests)})
      * case reg_type when 'GOVERNMENT' then ${percent} else 100 end / 100`;
}
