import type { Json } from '@workation/api/platform';
import type { ReleaseManifest } from '@workation/shared/release/manifest';
import type { Generated } from 'kysely';

export type ReleaseAction =
  'publish' | 'promote' | 'canary' | 'canary-stop' | 'rollback' | 'retire' | 'prune';

declare module '@workation/api/platform' {
  interface Tables {
    /** A pruned version keeps its row: browsers cache its address for good, so none may reuse it. */
    releases: {
      name: string;
      version: string;
      manifest: Json<ReleaseManifest>;
      /** The prefix of its keys in the file store. */
      folder: string;
      files: Json<string[]>;
      publishedBy: string;
      publishedAt: Date;
      /** When it last was in service, or when its latest preview link expires. */
      lastUsedAt: Date;
      prunedAt: Date | null;
    };
    releaseChannels: {
      name: string;
      live: string;
      /** The versions that were live before, latest first. Rolling back walks down this list. */
      earlier: Json<string[]>;
      canary: string | null;
      canaryPercent: number;
      /** Someone chose the live version, so a bundled build must not replace it. */
      pinned: boolean;
    };
    releaseHistory: {
      id: Generated<number>;
      name: string;
      action: ReleaseAction;
      version: string;
      percent: number | null;
      actor: string;
      createdAt: Date;
    };
    releaseErrors: {
      name: string;
      version: string;
      loadFailures: number;
      crashes: number;
      lastMessage: string;
      lastAt: Date;
    };
    /** Page loads that used a version, and those of them in which it failed. */
    releaseUses: { name: string; version: string; uses: number; failed: number };
    releaseFaults: {
      name: string;
      version: string;
      kind: string;
      /** The innermost line of the source, or the route when there is no stack. */
      place: string;
      count: number;
      message: string;
      route: string | null;
      browser: string;
      stack: Json<string[]>;
      lastAt: Date;
    };
    /** Kept only while the name has a canary. `visitor` and `client` are keyed hashes. */
    canaryVisits: {
      name: string;
      version: string;
      visitor: string;
      client: string | null;
      failed: boolean;
    };
    releaseTokens: { name: string; hash: string; createdAt: Date };
  }
}
