import type { VersionedRefundPolicy } from '@workation/shared/contracts/bookings';
import type { RefundPolicy } from '@workation/shared/rules/refund';
import { sql } from 'kysely';
import type { Db } from '../../platform';
import { readRefundPolicy } from './refund-policy';

export const POLICY_VERSION = sql<number>`(select coalesce(max(version), 0) from refund_policies)`;

/** Runs a statement that depends on the holidays, and selects `POLICY_VERSION` in every row. */
export type WithHolidays = <Row extends { policyVersion: number }>(
  read: (holidays: RefundPolicy['holidays']) => Promise<Row[]>,
) => Promise<Row[]>;

/**
 * Saves a busy read the round trip for the holidays. It goes by those last seen, and is run again
 * when its own rows show that the rules have been edited since.
 */
export function rememberHolidays(db: Db): WithHolidays {
  let lastSeen: VersionedRefundPolicy | undefined;
  return async (read) => {
    const { holidays, version } = (lastSeen ??= await readRefundPolicy(db));
    const rows = await read(holidays);
    if (rows.every(({ policyVersion }) => policyVersion === version)) return rows;
    lastSeen = await readRefundPolicy(db);
    return read(lastSeen.holidays);
  };
}
