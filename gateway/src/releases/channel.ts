import { type Db, type Facts, type Services, type Trx, versionOf } from '@workation/api/platform';
import type { ChannelState } from '@workation/shared/contracts/releases';
import { sql } from 'kysely';
import { type ReleaseId, markUsed } from './stored-release';

export interface Channel {
  name: string;
  live: string;
  earlier: string[];
  canary: string | null;
  canaryPercent: number;
  pinned: boolean;
}

export const NO_CANARY = { canary: null, canaryPercent: 0 };

/**
 * The gate judges one name against all the others, so changes to any name take turns.
 * Page loads only read, and never wait for this lock.
 */
export async function lockChannels(trx: Trx): Promise<void> {
  await sql`lock table release_channels in exclusive mode`.execute(trx);
}

export function changeChannels<Result>(
  db: Db,
  change: (trx: Trx) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    await lockChannels(trx);
    return change(trx);
  });
}

export function readChannel(db: Db, name: string): Promise<Channel | undefined> {
  return db.selectFrom('releaseChannels').selectAll().where('name', '=', name).executeTakeFirst();
}

/** The channel once `version` is live. The version that it replaces becomes the rollback target. */
export function withLive(channel: Channel | undefined, { name, version }: ReleaseId): Channel {
  const earlier = channel ? [channel.live, ...channel.earlier] : [];
  return {
    name,
    pinned: false,
    ...channel,
    ...NO_CANARY,
    live: version,
    earlier: earlier.filter((other) => other !== version),
  };
}

/** Closes the books on what `name` has been serving, before it serves `next`. */
async function leave({ clock }: Services, trx: Trx, name: string, next?: Channel): Promise<void> {
  const before = await readChannel(trx, name);
  if (!before) return;
  await markUsed(trx, name, [before.live, before.canary ?? before.live], clock.now());
  if (before.canary !== next?.canary) {
    await trx.deleteFrom('canaryVisits').where('name', '=', name).execute();
  }
}

export async function dropChannel(services: Services, trx: Trx, name: string): Promise<void> {
  await leave(services, trx, name);
  await trx.deleteFrom('releaseChannels').where('name', '=', name).execute();
}

export async function saveChannel(services: Services, trx: Trx, channel: Channel): Promise<void> {
  await leave(services, trx, channel.name, channel);
  const row = { ...channel, earlier: JSON.stringify(channel.earlier) };
  await trx
    .insertInto('releaseChannels')
    .values(row)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
    .execute();
}

export function channelFacts(channel: Channel | undefined): Facts {
  return {
    '운영 버전': channel?.live ?? '',
    카나리: channel?.canary ? `${channel.canary} (${channel.canaryPercent}%)` : '',
  };
}

export function channelState(name: string, channel: Channel | undefined): ChannelState {
  return {
    name,
    live: channel?.live ?? null,
    rollbackTarget: channel?.earlier[0] ?? null,
    canary: channel?.canary ? { version: channel.canary, percent: channel.canaryPercent } : null,
    revision: versionOf(channelFacts(channel)),
  };
}
