import { type Db, type Trx, Refusal } from '../../platform';

/** Everything that an officer sees or changes is limited to this agency. */
export async function agencyOf(db: Db, officerId: number): Promise<string> {
  const officer = await db
    .selectFrom('subsidyOfficers')
    .select('agency')
    .where('memberId', '=', officerId)
    .executeTakeFirst();
  if (!officer) throw new Refusal('SUBSIDY-0005');
  return officer.agency;
}

export async function assignAgency(trx: Trx, memberId: number, agency: string): Promise<void> {
  await trx
    .insertInto('subsidyOfficers')
    .values({ memberId, agency })
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet({ agency }))
    .execute();
}
