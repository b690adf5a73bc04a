import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Services } from '@workation/api/platform';
import { releaseName, releaseVersion } from '@workation/shared/contracts/releases';
import { type ReleaseManifest } from '@workation/shared/release/manifest';
import { MANIFEST_FILE } from '../builds';
import { SHELL, readOverview, readReleaseFile, registryOf } from '../releases';

export const FOLDER_BASE = '/alone/remote/';

export interface BenchBuild {
  manifest: ReleaseManifest;
  /** Null unless it is a published version. */
  version: string | null;
  /** Where the browser finds its files, ending in `/`. */
  base: string;
  read(file: string): Promise<string | null>;
}

export interface Listing {
  name: string;
  /** Newest first. */
  versions: { version: string; state: string; publishedAt: string; commit?: string | null }[];
}

/** The builds that the bench can run. */
export interface Shelf {
  list(services: Services): Promise<Listing[]>;
  /** With no version: the live one, or else the newest. */
  find(services: Services, name: string, version?: string): Promise<BenchBuild | null>;
}

export const publishedShelf: Shelf = {
  async list({ db }) {
    const { deployables } = await readOverview(db);
    return deployables
      .filter(({ name }) => name !== SHELL)
      .map(({ name, live, canary, versions }) => ({
        name,
        versions: versions.map((one) => ({
          ...one,
          state: one.version === live ? '운영 중' : one.version === canary?.version ? '카나리' : '',
        })),
      }));
  },

  async find(services, name, wanted) {
    const registry = registryOf(services);
    const version =
      wanted ??
      (await registry.lineup()).find((slot) => slot.name === name)?.live.version ??
      (await this.list(services)).find((one) => one.name === name)?.versions[0]?.version;
    const isId = releaseName.safeParse(name).success && releaseVersion.safeParse(version).success;
    const release =
      version && isId && name !== SHELL && (await registry.release({ name, version }));
    if (!release) return null;
    return {
      ...{ manifest: release.manifest, version, base: `/remotes/${name}/${version}/` },
      read: (file) => readReleaseFile(services, release, file),
    };
  },
};

/** Read afresh each time, since it is being worked on. */
function shelfOfOne(name: string, base: string, read: BenchBuild['read']): Shelf {
  return {
    list: async () => [{ name, versions: [] }],
    async find(_services, wanted) {
      const json = wanted === name && (await read(MANIFEST_FILE));
      return json
        ? { manifest: JSON.parse(json) as ReleaseManifest, version: null, base, read }
        : null;
    },
  };
}

export function folderShelf(name: string, folder: string): Shelf {
  return shelfOfOne(name, FOLDER_BASE, (file) =>
    readFile(path.join(folder, file), 'utf8').catch(() => null),
  );
}

/** `origin` is the development server that this process was started with. */
export function localShelf(name: string, origin: string): Shelf {
  return shelfOfOne(name, `${origin}/`, async (file) => {
    const response = await fetch(`${origin}/${file}`).catch(() => null);
    return response?.ok ? response.text() : null;
  });
}
