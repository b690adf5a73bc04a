import type { Db } from '../../platform';

export async function isProgramme(db: Db, code: string): Promise<boolean> {
  const programme = db.selectFrom('subsidyProgrammes').select('code').where('code', '=', code);
  return (await programme.executeTakeFirst()) !== undefined;
}
