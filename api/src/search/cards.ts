import type { SearchResult } from '@workation/shared/contracts/catalog/search';
import { type RawBuilder, sql } from 'kysely';
import { type StoredPhoto, isWishedBy, ownPhotos, toPhotos } from '../catalog';
import type { CardPrices } from './card-prices';

export type Card = Omit<SearchResult, 'files' | keyof CardPrices> & { photos: StoredPhoto[] };

/** A `Card`, but for the columns that it shares with a `Seller`. */
export function cardColumns(memberId: number | null): RawBuilder<unknown> {
  return sql`
    id, name, agency, region, city, address, composition, hash_tag as "hashTag", parking, pets,
    ${ownPhotos} as photos, ${isWishedBy(memberId)} as wishlist,
    (select json_build_object('name', name, 'desks', desks, 'monitors', monitors,
        'meetingRooms', meeting_rooms, 'hours', hours, 'wifiMbps', wifi_mbps,
        'openAllDay', open_all_day)
      from businesses where package_id = packages.id and category = 'OFFICE' limit 1
    ) as "officeFacts",
    (select json_build_object('average', average, 'count', count)
      from package_ratings where package_id = packages.id and count > 0) as rating`;
}

export function toResult(card: Card, { stay, desk, example }: CardPrices): SearchResult {
  return Object.assign(card, { files: toPhotos(card.photos), stay, desk, example });
}
