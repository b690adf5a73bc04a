import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { type Db, type Tables, Refusal } from '../../platform';
import { claimsOf } from '../claims/claim-records';
import { agencyOf } from '../programmes/agency';
import type { ClaimRecord } from '../tables';
import { type Seat, findSeat } from '../teams/access';

/**
 * Whether `other` is a live claim for any of `claim`'s nights, by the same member or to the same
 * bank account. The account catches one person who holds two memberships.
 */
export const OVERLAPS: Expression<SqlBool> = sql`
  other.id <> claim.id and other.status <> '반려'
  and (other.member_id = claim.member_id or other.account_digest = claim.account_digest)
  and other.start_date < claim.end_date and claim.start_date < other.end_date`;

/** A claim of the officer's own agency. Inside a transaction, its booking is locked. */
export async function agencyClaim(
  db: Db,
  claimId: number,
  officerId: number,
): Promise<Seat & { claim: ClaimRecord }> {
  const agency = await agencyOf(db, officerId);
  const row = await db
    .selectFrom('subsidyClaims')
    .select('personId')
    .where('id', '=', claimId)
    .executeTakeFirst();
  const seat = row && (await findSeat(db, row.personId));
  const claim = seat && (await claimsOf(db, [seat.person])).get(seat.person.id);
  if (!claim || seat.grant.agency !== agency) throw new Refusal('COMMON-0004');
  return { ...seat, claim };
}

type Aliased = Tables & {
  claim: Tables['subsidyClaims'];
  programme: Tables['subsidyProgrammes'];
  person: Tables['subsidyPeople'];
};

export function claimsIn(
  db: Db,
  agency: string,
  filter: { status?: string; programme?: string },
): SelectQueryBuilder<Aliased, 'claim' | 'programme' | 'person', object> {
  return db
    .selectFrom('subsidyClaims as claim')
    .innerJoin('subsidyProgrammes as programme', 'programme.code', 'claim.programmeCode')
    .innerJoin('subsidyPeople as person', 'person.id', 'claim.personId')
    .where('programme.agency', '=', agency)
    .$if(Boolean(filter.status), (query) => query.where(sql`claim.status`, '=', filter.status))
    .$if(Boolean(filter.programme), (query) =>
      query.where('programme.code', '=', filter.programme ?? ''),
    );
}
