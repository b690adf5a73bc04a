import type { Db, Services, Trx } from '@workation/api/platform';
import { changeChannels, readChannel, saveChannel } from './channel';
import { type Actor, record } from './history';
import { deleteFolder } from './publish/store-files';
import type { ReleaseId } from './stored-release';

const DAY_MS = 86_400_000;

interface Pruning {
  name?: string;
  days: number;
  dryRun: boolean;
}

type Unused = ReleaseId & { folder: string };

async function findUnused(db: Db, since: Date, name?: string): Promise<Unused[]> {
  const rows = await db
    .selectFrom('releases')
    .leftJoin('releaseChannels', 'releaseChannels.name', 'releases.name')
    .select(['releases.name', 'version', 'folder', 'live', 'canary', 'earlier'])
    .where('prunedAt', 'is', null)
    .where('lastUsedAt', '<=', since)
    .orderBy('releases.name')
    .orderBy('publishedAt')
    .execute();
  return rows
    .filter((row) => name === undefined || row.name === name)
    .filter(
      ({ version, live, canary, earlier }) => ![live, canary, earlier?.[0]].includes(version),
    );
}

async function markPruned(
  services: Services,
  trx: Trx,
  { name, version }: ReleaseId,
): Promise<void> {
  await trx
    .updateTable('releases')
    .set({ prunedAt: services.clock.now() })
    .where((eb) => eb.and({ name, version }))
    .execute();
  const channel = await readChannel(trx, name);
  if (!channel) return;
  const earlier = channel.earlier.filter((other) => other !== version);
  await saveChannel(services, trx, { ...channel, earlier });
}

/**
 * Deletes the files of versions that no page has been given for `days`, so that open tabs have
 * had that long. What is live, a canary, a rollback target or behind a valid preview link stays.
 */
export async function prune(
  services: Services,
  actor: Actor,
  { name, days, dryRun }: Pruning,
): Promise<ReleaseId[]> {
  const since = new Date(services.clock.now().getTime() - days * DAY_MS);
  if (dryRun) return findUnused(services.db, since, name);

  const pruned = await changeChannels(services.db, async (trx) => {
    const unused = await findUnused(trx, since, name);
    for (const release of unused) {
      await markPruned(services, trx, release);
      await record(services, trx, actor, { ...release, action: 'prune' });
    }
    return unused;
  });
  for (const { folder } of pruned) await deleteFolder(services.files, folder);
  return pruned;
}
