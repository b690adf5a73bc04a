import type { PackageSummary } from '@workation/shared/contracts/catalog/packages';
import type { SearchSort } from '@workation/shared/contracts/catalog/search';
import { daysBetween } from '@workation/shared/rules/dates';
import { priceBooking } from '@workation/shared/rules/price';
import { sql } from 'kysely';
import { type StoredPhoto, isWishedBy, ownPhotos, toPhotos } from '../catalog';
import type { Db, PageRequest } from '../platform';
import { type RoomOffer, cheapestRooms } from './cheapest-rooms';
import type { Criteria } from './criteria';
import { matchingPackages } from './matching-packages';

type Card = Omit<PackageSummary, 'files' | 'stay'> & {
  photos: StoredPhoto[];
  offers: RoomOffer[] | null;
};

/** Each order has an index, and ends in the id so that pages never overlap. */
const ORDERS = {
  newest: sql`id desc`,
  'price,asc': sql`min_price, id`,
  'price,desc': sql`min_price desc nulls last, id`,
} satisfies Record<SearchSort, unknown>;

const officeFacts = sql`(
  select json_build_object('name', name, 'desks', desks, 'monitors', monitors,
    'meetingRooms', meeting_rooms, 'hours', hours)
  from businesses where package_id = packages.id and category = 'OFFICE' limit 1)`;

function priceStay({ offers, regType }: Card, { stay, guests }: Criteria): PackageSummary['stay'] {
  const choice = stay && cheapestRooms(offers ?? [], Math.max(guests, 1));
  if (!choice) return null;
  const nights = daysBetween(stay.checkIn, stay.checkOut);
  const line = { price: choice.nightlyPrice, quantity: 1, type: 'ACCOMMODATION' };
  return { nights, rooms: choice.rooms, total: priceBooking([line], nights, regType).total };
}

export async function searchPackages(
  db: Db,
  criteria: Criteria,
  { page, size, sort = 'newest' }: PageRequest & { sort?: SearchSort },
  memberId: number | null,
): Promise<{ content: PackageSummary[]; last: boolean }> {
  // PostgreSQL reuses a plan only when it knows how few rows are wanted, so a first page says so.
  const offset = page === 0 ? sql.lit(0) : page * size;
  // One row more than the page holds says whether another page follows, and needs no card. The
  // driver reads a card several times faster as one JSON value than as columns.
  const { rows } = await sql<{ card: Card }>`
    select case when row_number() over (order by ${ORDERS[sort]}) <= ${sql.lit(size)} then (
      select row_to_json(card) from (
        select id, name, reg_type as "regType", agency, programme_code as "programmeCode", region,
          city, address, min_price as "minPrice", composition, hash_tag as "hashTag", offers,
          ${ownPhotos} as photos, ${officeFacts} as "officeFacts", ${isWishedBy(memberId)} as wishlist
      ) card
    ) end as card
    from (
      select id, name, reg_type, agency, programme_code, region, city, address, min_price,
        composition, hash_tag, rooms.offers
      ${matchingPackages(criteria)}
      order by ${ORDERS[sort]} limit ${sql.lit(size + 1)} offset ${offset}
    ) packages
    order by ${ORDERS[sort]}`.execute(db);

  return {
    content: rows
      .slice(0, size)
      .map(({ card }) =>
        Object.assign(card, { files: toPhotos(card.photos), stay: priceStay(card, criteria) }),
      ),
    last: rows.length <= size,
  };
}
