import type { ManagedPackageRow, PackageFilter } from '@workation/shared/contracts/catalog-console';
import { type Caller, type Db, type Page, containing, toPage } from '../../platform';
import { thumbnailUrl } from '../photos/photo-urls';

export async function listPackages(
  db: Db,
  caller: Caller,
  filter: PackageFilter,
): Promise<Page<ManagedPackageRow>> {
  const { keyword, status, featured, page, size } = filter;
  let matching = db.selectFrom('packages');
  if (caller.role !== 'OPERATOR') matching = matching.where('hostId', '=', caller.id);
  if (status) matching = matching.where('status', '=', status);
  if (featured) matching = matching.where('featuredAt', 'is not', null);
  if (keyword) {
    const columns = ['packages.name', 'region', 'city'] as const;
    matching = matching.where((eb) =>
      eb.or(columns.map((column) => eb(column, 'ilike', containing(keyword)))),
    );
  }

  const { total } = await matching
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await matching
    .innerJoin('members', 'members.id', 'packages.hostId')
    .selectAll('packages')
    .select(({ selectFrom }) => [
      'members.name as leadHost',
      selectFrom('photos')
        .select('key')
        .whereRef('packageId', '=', 'packages.id')
        .where('businessId', 'is', null)
        .orderBy('position')
        .limit(1)
        .as('cover'),
    ])
    .orderBy('packages.id', 'desc')
    .limit(size)
    .offset(page * size)
    .execute();

  const content = rows.map((row) => ({
    ...row,
    coverUrl: row.cover && thumbnailUrl(row.cover),
    featured: row.featuredAt !== null,
    updatedAt: row.updatedAt.toISOString(),
  }));
  return toPage(content, total, filter);
}
