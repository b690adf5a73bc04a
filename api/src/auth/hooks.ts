import type { Role } from '@workation/shared/rules/roles';
import type { Db, Services, Trx } from '../platform';

/** What a mailed token offers to whoever holds it. */
export interface Invitation {
  email: string;
  name: string;
  /** The post in Korean, for any invitation but a host's. */
  post?: string;
  /** Uses it up for this locked member. False if it went meanwhile. */
  accept(trx: Trx, member: { id: number; role: Role }): Promise<boolean>;
}

declare module '../platform' {
  interface Hooks {
    findStaffInvitation(
      services: Services,
      db: Db,
      tokenHash: string,
    ): Promise<Invitation | undefined>;
  }
}
