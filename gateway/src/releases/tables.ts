import type { Json } from '@workation/api/platform';
import type { ReleaseManifest } from '@workation/shared/release/manifest';
import type { Generated } from 'kysely';

export type ReleaseAction = 'publish' | 'promote' | 'canary' | 'canary-stop' | 'rollback' | 'prune';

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
    releaseTokens: { name: string; hash: string; createdAt: Date };
  }
}
