import type { ProviderId } from '@workation/shared/contracts/auth/social';
import type { Generated } from 'kysely';

/** `join` and `resend` both verify an address; only the second starts the cooldown. */
export type LinkPurpose = 'join' | 'resend' | 'reset';

declare module '../platform' {
  interface Tables {
    sessions: {
      id: string;
      memberId: number;
      cookieHash: string;
      userAgent: string;
      createdAt: Date;
      lastSeenAt: Date;
    };
    passwords: {
      memberId: number;
      hash: string;
      /** Wrong guesses in a row, the last of them at `failedAt`. */
      failures: Generated<number>;
      failedAt: Date | null;
    };
    socialLinks: {
      provider: ProviderId;
      /** The provider's id for the person. */
      subject: string;
      memberId: number;
      /** The token that withdrawal needs in order to unlink. */
      sealedToken: string;
    };
    mailedLinks: {
      tokenHash: string;
      memberId: number;
      purpose: LinkPurpose;
      /** Where the member was going. Sealed, as the address may hold an invitation's token. */
      sealedNext: string | null;
      createdAt: Date;
      expiresAt: Date;
    };
    hostInvitations: {
      id: Generated<number>;
      email: string;
      name: string;
      tokenHash: string;
      expiresAt: Date;
    };
  }
}
