import type { Role } from '@workation/shared/rules/roles';

declare module '../platform' {
  interface EventMap {
    /** An operator has given the member, whose row is locked, another role. */
    'member.roleChanged': { memberId: number; role: Role };
  }
}
