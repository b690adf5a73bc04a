import type { PackageSummary } from '@workation/shared/contracts/catalog/packages';
import type { SearchSort } from '@workation/shared/contracts/catalog/search';
import { type RawBuilder, sql } from 'kysely';
import { POLICY_VERSION, type WithHolidays } from '../bookings';
import { type StoredPhoto, isWishedBy, ownPhotos, toPhotos } from '../catalog';
import type { Db, PageRequest } from '../platform';
import type { RoomOffer } from './cheapest-rooms';
import type { Criteria } from './criteria';
import { matchingPackages, roomsOnOffer } from './matching-packages';
import { priceStay, stayTotal } from './stay-price';

type Card = Omit<PackageSummary, 'files' | 'stay'> & {
  photos: StoredPhoto[];
  offers: RoomOffer[] | null;
};

interface Row {
  card: Card;
  policyVersion: number;
}

const CARD_COLUMNS = sql`id, name, reg_type, agency, programme_code, region, city, address, min_price,
  composition, hash_tag, rooms.offers`;

/** Each order ends in the id, so that pages never overlap. A card with no price comes last. */
const ORDERS = {
  newest: sql`id desc`,
  'price,asc': sql`price, id`,
  'price,desc': sql`price desc nulls last, id`,
} satisfies Record<SearchSort, unknown>;

/**
 * The packages of one page, with `offers`, and the `price` on their cards. An index gives every order
 * but that of a stay's total, which prices all matches and so leaves the rest to the page's few.
 */
function pageOf(
  criteria: Criteria,
  sort: SearchSort,
  window: RawBuilder<unknown>,
): RawBuilder<unknown> {
  const { stay, guests } = criteria;
  if (!stay || sort === 'newest') {
    return sql`
      select ${CARD_COLUMNS}, min_price as price ${matchingPackages(criteria)}
      order by ${ORDERS[sort]} ${window}`;
  }
  return sql`
    select ${CARD_COLUMNS}, ranked.price
    from (
      select id, ${stayTotal(guests)} as price ${matchingPackages(criteria)}
      order by ${ORDERS[sort]} ${window}
    ) ranked
    join packages using (id) cross join lateral (${roomsOnOffer(criteria)}) rooms`;
}

const officeFacts = sql`(
  select json_build_object('name', name, 'desks', desks, 'monitors', monitors,
    'meetingRooms', meeting_rooms, 'hours', hours)
  from businesses where package_id = packages.id and category = 'OFFICE' limit 1)`;

type SortedPage = PageRequest & { sort?: SearchSort };

async function readCards(
  db: Db,
  criteria: Criteria,
  { page, size, sort = 'newest' }: SortedPage,
  memberId: number | null,
): Promise<Row[]> {
  // PostgreSQL reuses a plan only when it knows how few rows are wanted, so a first page says so.
  const offset = page === 0 ? sql.lit(0) : page * size;
  // One row more than the page holds says whether another page follows, and needs no card. The
  // driver reads a card several times faster as one JSON value than as columns.
  const { rows } = await sql<Row>`
    select case when row_number() over (order by ${ORDERS[sort]}) <= ${sql.lit(size)} then (
      select row_to_json(card) from (
        select id, name, reg_type as "regType", agency, programme_code as "programmeCode", region,
          city, address, min_price as "minPrice", composition, hash_tag as "hashTag", offers,
          ${ownPhotos} as photos, ${officeFacts} as "officeFacts", ${isWishedBy(memberId)} as wishlist
      ) card
    ) end as card, ${POLICY_VERSION} as policy_version
    from (${pageOf(criteria, sort, sql`limit ${sql.lit(size + 1)} offset ${offset}`)}) packages
    order by ${ORDERS[sort]}`.execute(db);
  return rows;
}

export async function searchPackages(
  { db, withHolidays }: { db: Db; withHolidays: WithHolidays },
  criteria: Criteria,
  wanted: SortedPage,
  memberId: number | null,
): Promise<{ content: PackageSummary[]; last: boolean }> {
  const { size } = wanted;
  const rows = await withHolidays((holidays) =>
    readCards(db, { ...criteria, holidays }, wanted, memberId),
  );
  return {
    content: rows
      .slice(0, size)
      .map(({ card }) =>
        Object.assign(card, { files: toPhotos(card.photos), stay: priceStay(card, criteria) }),
      ),
    last: rows.length <= size,
  };
}
