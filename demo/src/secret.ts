import { randomBytes } from 'node:crypto';
import type { Db } from '@workation/api/platform';

/** Made once and kept in the database, so that logins survive a restart. */
export async function demoSecret(db: Db): Promise<string> {
  const { value } = await db
    .insertInto('demoState')
    .values({ name: 'secret', value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'secret' }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}
