import type { Problem } from '@workation/shared/contracts/releases';
import type { ReleaseManifest } from '@workation/shared/release/manifest';
import { type ReleaseId, releaseLabel } from '../stored-release';

export interface Build extends ReleaseId {
  manifest: ReleaseManifest;
}

/** Operators read the gate in the console, and teams in the command. */
export type Words = [korean: string, english: string];

export function problem(
  build: Build,
  cause: Words,
  remedy: Words,
  role: Words = ['', ''],
): Problem {
  const inLanguage = (index: 0 | 1) => ({
    release: releaseLabel(build) + role[index],
    cause: cause[index],
    remedy: remedy[index],
  });
  return { ...inLanguage(0), english: inLanguage(1) };
}
