import type { NotificationTopic } from '@workation/shared/contracts/members';
import type { Provider } from '@workation/shared/rules/account';
import type { Role } from '@workation/shared/rules/roles';
import type { Generated } from 'kysely';
import type { Json } from '../platform';
import type { TemplateName } from './phone/templates';

declare module '../platform' {
  interface Tables {
    /** A withdrawn member keeps only this row's id, so that retained records still refer to it. */
    members: {
      id: Generated<number>;
      /** Lower case, and unique among LOCAL accounts only. A social account may have none. */
      email: string | null;
      name: string;
      role: Generated<Role>;
      provider: Generated<Provider>;
      profileImageUrl: string | null;
      phoneNum: string | null;
      /** When the member proved that `phoneNum` is theirs. A trigger clears it with any other number. */
      phoneConfirmedAt: Date | null;
      company: string | null;
      businessNo: string | null;
      termsVersion: string | null;
      termsAgreedAt: Date | null;
      /** When the member proved that `email` is theirs. */
      verifiedAt: Date | null;
      suspendedAt: Date | null;
      /** Shown to the member. Set exactly while they are suspended. */
      suspensionReason: string | null;
      withdrawnAt: Date | null;
      createdAt: Date;
    };
    /** A topic with no row goes by every channel. */
    notificationChoices: {
      memberId: number;
      topic: NotificationTopic;
      mail: Generated<boolean>;
      browser: Generated<boolean>;
      phone: Generated<boolean>;
    };
    /** A member's latest code. */
    phoneCodes: {
      memberId: number;
      phoneNum: string;
      codeHash: string;
      failures: number;
      isUsed: boolean;
      expiresAt: Date;
    };
    /** Messages on their way. A row goes once its outcome is known. */
    phoneMessages: {
      id: string;
      memberId: number;
      recipient: string;
      template: TemplateName;
      variables: Json<Record<string, string>>;
      /** After `UNKNOWN`, Solapi may have taken it although no answer came. */
      state: 'NEW' | 'NOT_TAKEN' | 'UNKNOWN' | 'TAKEN';
      /** When to ask whether it was delivered. */
      checkAt: Date | null;
      createdAt: Date;
    };
    notifications: {
      id: Generated<number>;
      memberId: number;
      title: string;
      body: string;
      path: string;
      createdAt: Date;
    };
  }
}
