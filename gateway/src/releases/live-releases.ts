import { type Services, Refusal } from '@workation/api/platform';
import type { ReleaseManifest } from '@workation/shared/release/manifest';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isInShare, visitorOf } from './canary-share';
import { canRun } from './gate/gate';
import { readPreviews } from './preview';
import { registryOf } from './registry';
import { SHELL, type StoredRelease } from './stored-release';

export interface Release {
  version: string;
  /** Where its files are served, ending in `/`. */
  base: string;
  manifest: ReleaseManifest;
}

export interface LiveReleases {
  shell: Release;
  remotes: (Release & { fallback: Release | null })[];
  /** The versions that a preview link chose for this browser, by name. */
  previews: Record<string, string>;
}

interface Choice {
  release: StoredRelease;
  fallback: StoredRelease | null;
}

function toRelease({ name, version, manifest }: StoredRelease): Release {
  return { version, base: `/remotes/${name}/${version}/`, manifest };
}

/** What this browser's page is composed of: its previews, else its canaries, else what is live. */
export async function liveReleases(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<LiveReleases> {
  const lineup = await registryOf(services).lineup();
  const previews = await readPreviews(services, request);
  const visitor = lineup.some(({ canary }) => canary) ? visitorOf(services, request, reply) : '';

  const choices = new Map<string, Choice>();
  for (const { name, live, previous, canary, canaryPercent } of lineup) {
    const onCanary = canary && isInShare(visitor, canary, canaryPercent);
    choices.set(
      name,
      onCanary ? { release: canary, fallback: live } : { release: live, fallback: previous },
    );
  }
  // A preview that will not load must show its error, or a tester would pass the wrong version.
  for (const [name, release] of previews) choices.set(name, { release, fallback: null });

  const shell = choices.get(SHELL)?.release;
  if (!shell)
    throw new Refusal('COMMON-0007', '아직 배포된 화면이 없습니다. 셸을 먼저 배포해 주세요.');
  choices.delete(SHELL);
  return {
    shell: toRelease(shell),
    remotes: [...choices.values()].map(({ release, fallback }) => ({
      ...toRelease(release),
      fallback: fallback && canRun(fallback, shell) ? toRelease(fallback) : null,
    })),
    previews: Object.fromEntries([...previews].map(([name, { version }]) => [name, version])),
  };
}
