import { type Db, type Trx, Refusal } from '../../platform';

export async function findAgency(db: Db, officerId: number): Promise<string | null> {
  const officer = await db
    .selectFrom('subsidyOfficers')
    .select('agency')
    .where('memberId', '=', officerId)
    .executeTakeFirst();
  return officer?.agency ?? null;
}

/** Everything that an officer sees or changes is limited to this agency. */
export async function agencyOf(db: Db, officerId: number): Promise<string> {
  const agency = await findAgency(db, officerId);
  if (agency === null) throw new Refusal('SUBSIDY-0005');
  return agency;
}

export async function assignAgency(trx: Trx, memberId: number, agency: string): Promise<void> {
  await trx
    .insertInto('subsidyOfficers')
    .values({ memberId, agency })
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet({ agency }))
    .execute();
}
