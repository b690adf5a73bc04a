import type { Db } from '@workation/api/platform';
import type { ReleaseOverview } from '@workation/shared/contracts/releases';
import { sql } from 'kysely';
import { channelState } from './channel';
import { servingWarnings } from './gate/warnings';
import { readFaults } from './health/faults';
import { errorRate } from './health/uses';
import { readLineup } from './lineup';
import { SHELL, releaseLabel } from './stored-release';

const HISTORY_LENGTH = 100;

function readVersions(db: Db) {
  return db
    .selectFrom('releases')
    .leftJoin('releaseErrors as errors', (join) =>
      join
        .onRef('errors.name', '=', 'releases.name')
        .onRef('errors.version', '=', 'releases.version'),
    )
    .leftJoin('releaseUses as used', (join) =>
      join.onRef('used.name', '=', 'releases.name').onRef('used.version', '=', 'releases.version'),
    )
    .select(sql<string | null>`manifest ->> 'commit'`.as('commit'))
    .select(['releases.name', 'releases.version', 'publishedAt', 'publishedBy'])
    .select(['loadFailures', 'crashes', 'lastMessage', 'lastAt', 'uses', 'failed'])
    .where('prunedAt', 'is', null)
    .orderBy('publishedAt', 'desc')
    .execute();
}

async function readEverLive(db: Db): Promise<Set<string>> {
  const promotions = await db
    .selectFrom('releaseHistory')
    .select(['name', 'version'])
    .distinct()
    .where('action', '=', 'promote')
    .execute();
  return new Set(promotions.map(releaseLabel));
}

export async function readOverview(db: Db): Promise<ReleaseOverview> {
  const channels = await db.selectFrom('releaseChannels').selectAll().execute();
  const versions = await readVersions(db);
  const everLive = await readEverLive(db);
  const faults = await readFaults(db);
  const lineup = await readLineup(db);
  const history = await db
    .selectFrom('releaseHistory')
    .selectAll()
    .orderBy('id', 'desc')
    .limit(HISTORY_LENGTH)
    .execute();

  const names = [...new Set(versions.map(({ name }) => name))].sort(
    (a, b) => Number(b === SHELL) - Number(a === SHELL) || a.localeCompare(b),
  );
  return {
    deployables: names.map((name) => ({
      ...channelState(
        name,
        channels.find((channel) => channel.name === name),
      ),
      warnings: servingWarnings(lineup, name),
      versions: versions
        .filter((row) => row.name === name)
        .map((row) => ({
          version: row.version,
          publishedAt: row.publishedAt.toISOString(),
          publishedBy: row.publishedBy,
          wasLive: everLive.has(releaseLabel(row)),
          loadFailures: row.loadFailures ?? 0,
          crashes: row.crashes ?? 0,
          lastError: row.lastAt && { message: row.lastMessage ?? '', at: row.lastAt.toISOString() },
          commit: row.commit,
          uses: row.uses ?? 0,
          errorRate: errorRate(row),
          faults: faults.filter((fault) => releaseLabel(fault) === releaseLabel(row)),
        })),
    })),
    history: history.map(({ createdAt, ...entry }) => ({ ...entry, at: createdAt.toISOString() })),
  };
}
