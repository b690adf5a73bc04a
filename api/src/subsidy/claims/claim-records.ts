import type { ClaimStatus } from '@workation/shared/rules/subsidy/claim-status';
import type { Db, Services, Trx } from '../../platform';
import type { ClaimRecord, PersonRow } from '../tables';

/** By person id. */
export async function claimsOf(
  db: Db,
  people: readonly PersonRow[],
): Promise<Map<number, ClaimRecord>> {
  if (people.length === 0) return new Map();
  const claims = await db
    .selectFrom('subsidyClaims')
    .selectAll()
    .where(
      'personId',
      'in',
      people.map(({ id }) => id),
    )
    .execute();
  return new Map(claims.map((claim) => [claim.personId, claim]));
}

/** Gives a claim its next status and adds that to its history. */
export async function moveClaim(
  { clock }: Services,
  trx: Trx,
  claim: ClaimRecord,
  status: ClaimStatus,
  note: string,
  changes: Partial<Omit<ClaimRecord, 'history'>> = {},
): Promise<void> {
  const history = JSON.stringify([...claim.history, { status, note, at: clock.now() }]);
  await trx
    .updateTable('subsidyClaims')
    .set({ approved: null, ...changes, status, history, version: claim.version + 1 })
    .where('id', '=', claim.id)
    .execute();
}
