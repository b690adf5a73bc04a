import type { Photo } from '@workation/shared/contracts/catalog/packages';
import { sql } from 'kysely';
import { photoUrls } from '../photos/photo-urls';

export interface StoredPhoto {
  key: string;
  alt: string;
}

/** The package's own photos, in order, for a query that has `packages` in scope. */
export const ownPhotos = sql<StoredPhoto[]>`(
  select coalesce(json_agg(json_build_object('key', key, 'alt', alt) order by position, id), '[]')
  from photos where package_id = packages.id and business_id is null)`;

export function toPhoto({ key, alt }: StoredPhoto): Photo {
  return { ...photoUrls(key), alt };
}

export function toPhotos(stored: readonly StoredPhoto[]): Photo[] {
  return stored.map(toPhoto);
}
