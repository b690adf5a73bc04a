import type { WishlistItem } from '@workation/shared/contracts/catalog';
import { type RawBuilder, sql } from 'kysely';
import type { Db, Privacy, Services, Trx } from '../../platform';
import { ownPhotos, toPhotos } from '../packages/photo-list';
import { assertPublished } from '../packages/published';

/** Whether the member has wished for the row of `packages` that is in scope. */
export function isWishedBy(memberId: number | null): RawBuilder<boolean> {
  if (memberId === null) return sql`false`;
  return sql`(select count(*) > 0 from wishes where member_id = ${memberId} and package_id = packages.id)`;
}

const wishesOf = (db: Db, memberId: number) =>
  db
    .selectFrom('wishes')
    .innerJoin('packages', 'packages.id', 'wishes.packageId')
    .select(['packageId', 'name as packageName'])
    .where('memberId', '=', memberId)
    .orderBy('wishes.createdAt', 'desc');

/** A package that is off sale keeps its wishes, and returns to the list if it goes on sale again. */
export async function listWishes(db: Db, memberId: number): Promise<WishlistItem[]> {
  const rows = await wishesOf(db, memberId)
    .select(['minPrice as price', 'regType', 'region', 'city', ownPhotos.as('photos')])
    .where('status', '=', 'PUBLISHED')
    .execute();
  return rows.map(({ photos, ...item }) => ({ ...item, files: toPhotos(photos) }));
}

/** Says whether the package is now on the list. With no `wanted`, that is the opposite of before. */
export async function changeWish(
  { clock }: Services,
  trx: Trx,
  { memberId, packageId, wanted }: { memberId: number; packageId: number; wanted?: boolean },
): Promise<boolean> {
  if (wanted !== true) {
    const { numDeletedRows } = await trx
      .deleteFrom('wishes')
      .where('memberId', '=', memberId)
      .where('packageId', '=', packageId)
      .executeTakeFirst();
    if (wanted === false || numDeletedRows > 0) return false;
  }

  await assertPublished(trx, packageId);
  await trx
    .insertInto('wishes')
    .values({ memberId, packageId, createdAt: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return true;
}

export const wishlistPrivacy: Privacy = {
  async erase(trx, memberId) {
    await trx.deleteFrom('wishes').where('memberId', '=', memberId).execute();
  },
  async export(db, memberId) {
    return { wishlist: await wishesOf(db, memberId).select('wishes.createdAt').execute() };
  },
};
