import { hashPassword, storePassword } from '@workation/api/auth';
import { addMember, updateMember } from '@workation/api/members';
import { Refusal, type Services } from '@workation/api/platform';
import { DEMO_PASSWORD } from '../accounts';

function findMember({ db }: Services, email: string): Promise<{ id: number } | undefined> {
  return db.selectFrom('members').select('id').where('email', '=', email).executeTakeFirst();
}

export async function memberIdOf(services: Services, email: string): Promise<number> {
  const member = await findMember(services, email);
  if (member) return member.id;
  throw new Refusal(
    'COMMON-0002',
    `데모 계정 ${email}이 없습니다. 빈 데이터베이스로 다시 시작해 주세요.`,
  );
}

/** A new member with this address. One who had it keeps their records and logins, under another. */
export async function addQaMember(
  services: Services,
  email: string,
  name = '검수 회원',
): Promise<number> {
  const { db, clock } = services;
  const earlier = await findMember(services, email);
  if (earlier) await updateMember(db, earlier.id, { email: email.replace('@', `+${earlier.id}@`) });
  await addMember(services, db, { email, name, verifiedAt: clock.now() });
  const id = await memberIdOf(services, email);
  const hash = await hashPassword(DEMO_PASSWORD);
  await db.transaction().execute((trx) => storePassword(trx, id, hash));
  return id;
}
