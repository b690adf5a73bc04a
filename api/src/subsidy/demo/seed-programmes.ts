import type { Services } from '../../platform/services';
import { assignAgency } from '../programmes/agency';
import { DEMO_AGENCY, EXAMPLE_PROGRAMMES } from './example-programmes';

export async function seedProgrammes({ db }: Services): Promise<void> {
  await db
    .insertInto('subsidyProgrammes')
    .values(EXAMPLE_PROGRAMMES.map((row) => ({ ...row, rule: JSON.stringify(row.rule) })))
    .execute();
  const officers = await db
    .selectFrom('members')
    .select('id')
    .where('role', '=', 'OFFICER')
    .execute();
  for (const { id } of officers) await assignAgency(db, id, DEMO_AGENCY);
}
