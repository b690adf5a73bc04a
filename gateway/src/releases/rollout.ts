import {
  type Once,
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  describeChanges,
} from '@workation/api/platform';
import type { ChannelState } from '@workation/shared/contracts/releases';
import {
  type Channel,
  NO_CANARY,
  channelFacts,
  channelState,
  dropChannel,
  lockChannels,
  readChannel,
  saveChannel,
  withLive,
} from './channel';
import { passGate } from './gate/gate';
import { servingWarnings } from './gate/warnings';
import { type Actor, type Deed, isRetired, record } from './history';
import { readLineup } from './lineup';
import { registryOf } from './registry';
import { type ReleaseId, SHELL, requireRelease } from './stored-release';
import { refusal } from './refuse';

/** A channel of `undefined` is off the site. */
type Decision = { channel: Channel | undefined; deed: Deed | null };

/** Who steers, and the transaction of their request. */
export interface Steering {
  actor: Actor;
  once: Once;
}

/** The `revision` of the channel that the caller saw. */
type Seen = { seen?: number };

/** Decides from the channel as it is under the lock, and saves the decision with its history. */
async function steer(
  services: Services,
  { actor, once }: Steering,
  { name, seen }: { name: string } & Seen,
  decide: (trx: Trx, channel: Channel | undefined) => Promise<Decision>,
): Promise<ChannelState> {
  const state = await once(async (trx) => {
    await lockChannels(trx);
    const before = await readChannel(trx, name);
    assertSeen(seen, { facts: channelFacts(before) });
    const { channel, deed } = await decide(trx, before);
    await (channel ? saveChannel(services, trx, channel) : dropChannel(services, trx, name));
    const changes = describeChanges(channelFacts(before), channelFacts(channel));
    if (deed) await record(services, trx, actor, { ...deed, changes });
    return channelState(name, channel);
  });
  return { ...state, warnings: servingWarnings(await registryOf(services).lineup(), name) };
}

function stopCanary(channel: Channel): Decision {
  const { name, canary: version } = channel;
  const deed = version ? ({ name, version, action: 'canary-stop' } as const) : null;
  return { channel: { ...channel, ...NO_CANARY }, deed };
}

export function promote(
  services: Services,
  steering: Steering,
  { seen, ...id }: ReleaseId & Seen,
): Promise<ChannelState> {
  return steer(services, steering, { ...id, seen }, async (trx, channel) => {
    passGate(await requireRelease(trx, id), await readLineup(trx));
    const isRepeat = channel?.live === id.version && channel.pinned && !channel.canary;
    return {
      channel: { ...withLive(channel, id), pinned: true },
      deed: isRepeat ? null : { ...id, action: 'promote' },
    };
  });
}

export function setCanary(
  services: Services,
  steering: Steering,
  { percent, seen, ...id }: ReleaseId & Seen & { percent: number },
): Promise<ChannelState> {
  return steer(services, steering, { ...id, seen }, async (trx, channel) => {
    const release = await requireRelease(trx, id);
    if (!channel) {
      throw refusal(
        'RELEASE-0010',
        '운영 중인 버전이 없습니다. 먼저 한 버전을 반영해 주세요.',
        `${id.name} has no live version to compare a canary with: promote one first.`,
      );
    }
    if (channel.live === id.version) throw new Refusal('RELEASE-0010');
    if (percent === 0) {
      return channel.canary === id.version ? stopCanary(channel) : { channel, deed: null };
    }
    passGate(release, await readLineup(trx));
    return {
      channel: { ...channel, canary: id.version, canaryPercent: percent, pinned: true },
      deed: { ...id, action: 'canary', percent },
    };
  });
}

/** The withdrawn version leaves the list, so it is never a fallback or a later rollback's target. */
export function rollBack(
  services: Services,
  steering: Steering,
  { name, from }: { name: string; from?: string },
): Promise<ChannelState> {
  return steer(services, steering, { name }, async (trx, channel) => {
    if (from && from !== (channel?.canary ?? channel?.live)) throw new Refusal('RELEASE-0011');
    if (channel?.canary) return stopCanary(channel);
    const [version, ...earlier] = channel?.earlier ?? [];
    if (!channel || !version) {
      throw refusal(
        'RELEASE-0009',
        `${name}: 되돌릴 이전 버전이 없습니다.`,
        `${name} has no earlier version to return to: promote one by name.`,
      );
    }
    // A rollback is an emergency: it may cost others their rollback target, never what is live.
    const lineup = (await readLineup(trx)).map((slot) => ({ ...slot, previous: null }));
    passGate(await requireRelease(trx, { name, version }), lineup);
    return {
      channel: { ...channel, live: version, earlier, pinned: true },
      deed: { name, version, action: 'rollback' },
    };
  });
}

/** Its pages, menu entries and extensions go from the next page load. Its versions stay published. */
export function retire(
  services: Services,
  steering: Steering,
  { name, seen }: { name: string } & Seen,
): Promise<ChannelState> {
  if (name === SHELL) throw new Refusal('RELEASE-0012');
  return steer(services, steering, { name, seen }, async (trx, channel) => {
    if (!channel && !(await isRetired(trx, name))) {
      const english = `${name} has never been live: check the name in "release list".`;
      throw refusal('RELEASE-0007', `${name}: 운영 중인 버전이 없습니다.`, english);
    }
    const deed = channel && ({ name, version: channel.live, action: 'retire' } as const);
    return { channel: undefined, deed: deed ?? null };
  });
}
