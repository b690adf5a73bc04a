import type { NotificationTopic } from '@workation/shared/contracts/members';
import type { Provider } from '@workation/shared/rules/account';
import type { Role } from '@workation/shared/rules/roles';
import type { Generated } from 'kysely';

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
      company: string | null;
      businessNo: string | null;
      termsVersion: string | null;
      termsAgreedAt: Date | null;
      /** When the member proved that `email` is theirs. */
      verifiedAt: Date | null;
      withdrawnAt: Date | null;
      createdAt: Date;
    };
    /** A topic with no row goes by every channel. */
    notificationChoices: {
      memberId: number;
      topic: NotificationTopic;
      mail: Generated<boolean>;
      browser: Generated<boolean>;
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
