import type { Role } from '@workation/shared/rules/roles';
import type { Generated } from 'kysely';

declare module '../platform/database' {
  interface Tables {
    /** A withdrawn member keeps only this row's id, so that retained records still refer to it. */
    members: {
      id: Generated<number>;
      /** Lower case. A social account may have none. */
      email: string | null;
      name: string;
      role: Generated<Role>;
      provider: Generated<'LOCAL' | 'KAKAO' | 'GOOGLE' | 'NAVER'>;
      profileImageUrl: string | null;
      phoneNum: string | null;
      company: string | null;
      businessNo: string | null;
      verifiedAt: Date | null;
      withdrawnAt: Date | null;
      createdAt: Date;
    };
  }
}
