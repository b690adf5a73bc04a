import type { Db, Services } from '@workation/api/platform';
import { type Lineup, readLineup } from './lineup';
import { type ReleaseId, type StoredRelease, findRelease, releaseLabel } from './stored-release';

const PATIENCE_MS = 2000;
const MAX_REMEMBERED = 200;

/** This process's view of the releases, which outlasts an outage of the database. */
export interface Registry {
  /** Read afresh each time, so that a promotion shows on every process's next page load. */
  lineup(): Promise<Lineup>;
  release(id: ReleaseId): Promise<StoredRelease | null>;
}

function createRegistry({ db, log }: Services): Registry {
  const remembered = new Map<string, StoredRelease>();
  let lastKnown: Lineup | undefined;
  let unreachable = false;

  async function release(id: ReleaseId): Promise<StoredRelease | null> {
    const key = releaseLabel(id);
    const found = remembered.get(key) ?? (await findRelease(db, id));
    if (!found) return null;
    // A Map keeps insertion order, so the first key is the one unused for longest.
    remembered.delete(key);
    remembered.set(key, found);
    const [oldest = ''] = remembered.keys();
    if (remembered.size > MAX_REMEMBERED) remembered.delete(oldest);
    return found;
  }

  async function refresh(): Promise<Lineup> {
    lastKnown = await readLineup(db, release);
    unreachable = false;
    return lastKnown;
  }

  function lineup(): Promise<Lineup> {
    const known = lastKnown;
    if (!known) return refresh();
    return new Promise((resolve) => {
      const useKnown = (error: unknown): void => {
        if (!unreachable) log.warn({ err: error }, 'serving the last known releases');
        unreachable = true;
        resolve(known);
      };
      const timer = setTimeout(() => useKnown(new Error('The database is slow')), PATIENCE_MS);
      void refresh()
        .then(resolve, useKnown)
        .finally(() => clearTimeout(timer));
    });
  }

  return { lineup, release };
}

const registries = new WeakMap<Db, Registry>();

export function registryOf(services: Services): Registry {
  const registry = registries.get(services.db) ?? createRegistry(services);
  registries.set(services.db, registry);
  return registry;
}
