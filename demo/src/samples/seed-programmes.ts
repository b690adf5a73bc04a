import type { Services } from '@workation/api/platform';
import { assignAgency } from '@workation/api/subsidy';
import { DEMO_AGENCY, EXAMPLE_PROGRAMMES } from './example-programmes';

export async function seedProgrammes({ db, clock }: Services): Promise<void> {
  const year = parseInt(clock.today());
  await db
    .insertInto('subsidyProgrammes')
    .values(EXAMPLE_PROGRAMMES.map((row) => ({ ...row, year, rule: JSON.stringify(row.rule) })))
    .execute();
  const officers = await db
    .selectFrom('members')
    .select('id')
    .where('role', '=', 'OFFICER')
    .execute();
  for (const { id } of officers) {
    await db.transaction().execute((trx) => assignAgency(trx, id, DEMO_AGENCY));
  }
}
