import type { Services } from '@workation/api/platform';
import type { ReleaseManifest } from '@workation/shared/release/manifest';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isInShare, visitorOf } from './canary-share';
import { canRun } from './gate/gate';
import { issueTicket } from './health/tickets';
import { readPreviews } from './preview';
import { registryOf } from './registry';
import { SHELL, type StoredRelease, readReleaseFile } from './stored-release';

export interface Release {
  version: string;
  /** Where its files are served, ending in `/`. */
  base: string;
  manifest: ReleaseManifest;
  /** For the browser's reports. A preview has none, so that testing never counts against a version. */
  ticket?: string;
}

export interface LiveReleases {
  /** Null until one is live. */
  shell: Release | null;
  remotes: (Release & { fallback: Release | null })[];
  /** The versions that a preview link chose for this browser, by name. */
  previews: Record<string, string>;
  /** The development servers that a link chose for this browser, by name. */
  locals: Record<string, string>;
}

interface Choice {
  release: StoredRelease;
  fallback: StoredRelease | null;
}

/** What this browser's page is composed of: its previews, else its canaries, else what is live. */
export async function liveReleases(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<LiveReleases> {
  const lineup = await registryOf(services).lineup();
  const { releases: previews, locals } = await readPreviews(services, request);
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

  function toRelease({ name, version, manifest }: StoredRelease): Release {
    const ticket = previews.has(name)
      ? undefined
      : issueTicket(services, { name, version }, visitor);
    return { version, base: `/remotes/${name}/${version}/`, manifest, ticket };
  }

  const shell = choices.get(SHELL)?.release;
  choices.delete(SHELL);
  return {
    shell: shell ? toRelease(shell) : null,
    remotes: [...choices.values()].map(({ release, fallback }) => ({
      ...toRelease(release),
      fallback: fallback && shell && canRun(fallback, shell) ? toRelease(fallback) : null,
    })),
    previews: Object.fromEntries([...previews].map(([name, { version }]) => [name, version])),
    locals,
  };
}

export async function readServedFile(
  services: Services,
  { manifest: { name }, version }: Release,
  file: string,
): Promise<string | null> {
  const release = await registryOf(services).release({ name, version });
  return release && readReleaseFile(services, release, file);
}
