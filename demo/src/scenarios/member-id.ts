import type { Services } from '@workation/api/platform';

export async function memberIdOf({ db }: Services, email: string): Promise<number> {
  const member = db.selectFrom('members').select('id').where('email', '=', email);
  return (await member.executeTakeFirstOrThrow()).id;
}
