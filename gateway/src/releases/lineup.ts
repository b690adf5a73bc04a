import type { Db } from '@workation/api/platform';
import { type ReleaseId, type StoredRelease, findRelease } from './stored-release';

/** The versions of one deployable that a visitor may be given. */
export interface Slot {
  name: string;
  live: StoredRelease;
  /** The rollback target, which is also the fallback. */
  previous: StoredRelease | null;
  canary: StoredRelease | null;
  canaryPercent: number;
  pinned: boolean;
}

/** What the whole site serves, in order of name. */
export type Lineup = readonly Slot[];

/** The channels come from one statement and versions never change, so the result is consistent. */
export async function readLineup(
  db: Db,
  find: (id: ReleaseId) => Promise<StoredRelease | null> = (id) => findRelease(db, id),
): Promise<Lineup> {
  const channels = await db.selectFrom('releaseChannels').selectAll().orderBy('name').execute();
  const lineup: Slot[] = [];
  for (const { name, canaryPercent, pinned, ...channel } of channels) {
    const load = (version?: string | null) => (version ? find({ name, version }) : null);
    const live = await load(channel.live);
    const previous = await load(channel.earlier[0]);
    const canary = await load(channel.canary);
    if (live) lineup.push({ name, live, previous, canary, canaryPercent, pinned });
  }
  return lineup;
}

/** The versions that visitors are given right now. */
export function serving({ live, canary }: Pick<Slot, 'live' | 'canary'>): StoredRelease[] {
  return canary ? [live, canary] : [live];
}
