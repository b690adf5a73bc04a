import type { Profile } from '@workation/shared/contracts/members';
import type { Db, Router, Services } from '../platform';
import { type Member, readMember, updateMember } from './accounts';

const COLUMNS = { phone: 'phoneNum', business: 'businessNo', company: 'company' } as const;

export async function readProfile(db: Db, memberId: number): Promise<Profile> {
  const { name, email, phoneNum, provider, company, businessNo } = await readMember(db, memberId);
  return { name, userId: email ?? '', phoneNum, provider, company, businessNo };
}

export function profileRoutes(router: Router, { db }: Services): void {
  async function change(memberId: number, changes: Partial<Member>): Promise<Profile> {
    await updateMember(db, memberId, changes);
    return readProfile(db, memberId);
  }

  router.handle('GET /api/member/profile', ({ caller }) => readProfile(db, caller.id));
  router.handle('PUT /api/member/profile/name', ({ caller, body }) =>
    change(caller.id, { name: body.newName }),
  );
  router.handle('PUT /api/member/profile/phone', ({ caller, body }) =>
    change(caller.id, { phoneNum: body.newPhoneNum }),
  );
  router.handle('PUT /api/member/profile/business', ({ caller, body }) =>
    change(caller.id, { businessNo: body.newBusinessNo }),
  );
  router.handle('PUT /api/member/profile/company', ({ caller, body }) =>
    change(caller.id, { company: body.newCompany }),
  );
  router.handle('DELETE /api/member/profile/{field}', ({ caller, params }) =>
    change(caller.id, { [COLUMNS[params.field]]: null }),
  );
}
