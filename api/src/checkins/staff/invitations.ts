import type { StaffInvitation } from '@workation/shared/contracts/checkins/staff';
import { sql } from 'kysely';
import { INVITATION_DAYS, type Invitation, addressHint, hashSecret, newSecret } from '../../auth';
import { lockOwnPackage } from '../../catalog';
import { updateMember } from '../../members';
import {
  type Caller,
  type Db,
  type Mail,
  type Services,
  type Trx,
  Refusal,
  audit,
  queueMail,
} from '../../platform';
import { type NamedPost, describePost, namedPosts } from './posts';

export const auditEntryOf = (post: NamedPost): { target: string; detail: string } => ({
  target: `패키지 ${post.packageId}`,
  detail: `${post.businessName ?? '프런트'} · ${addressHint(post.email)}`,
});

function invitationMail({ settings }: Services, post: NamedPost, token: string): Mail {
  const paragraphs = [
    `${post.name}님, 호스트가 아래 일을 맡아 달라고 초대했습니다.\n${describePost(post.packageName, post.businessName)}`,
    '링크에서 수락하면 내 계정으로 손님의 QR 패스를 스캔할 수 있습니다.',
    `${settings.PUBLIC_URL}/join/invitation?token=${token}`,
    `링크는 ${INVITATION_DAYS}일 동안 한 번만 쓸 수 있습니다. 모르는 초대라면 이 메일은 무시해 주세요.`,
  ];
  return {
    to: post.email,
    subject: '[워케이션] 현장 직원으로 초대합니다',
    text: paragraphs.join('\n\n'),
  };
}

/** Gives the post's id. */
export async function inviteStaff(
  services: Services,
  trx: Trx,
  caller: Caller,
  invited: StaffInvitation,
): Promise<number> {
  const { packageId, businessId, name } = invited;
  await lockOwnPackage(trx, caller, packageId);
  if (businessId) {
    await trx
      .selectFrom('businesses')
      .select('id')
      .where('id', '=', businessId)
      .where('packageId', '=', packageId)
      .executeTakeFirstOrThrow(() => new Refusal('STAFF-0003', undefined, { field: 'businessId' }));
  }

  const token = newSecret();
  const expiresAt = new Date(services.clock.now().getTime() + INVITATION_DAYS * 86_400_000);
  const offer = { name, tokenHash: hashSecret(token), expiresAt };
  const { id } = await trx
    .insertInto('packageStaff')
    .values({ ...invited, ...offer })
    .onConflict((conflict) =>
      conflict
        .expression(sql`package_id, coalesce(business_id, 0), email`)
        .doUpdateSet(offer)
        .where('packageStaff.memberId', 'is', null),
    )
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal('STAFF-0002', undefined, { field: 'email' }));

  const post = await namedPosts(trx).where('packageStaff.id', '=', id).executeTakeFirstOrThrow();
  await queueMail(services, trx, invitationMail(services, post, token));
  await audit(services, trx, { actorId: caller.id, action: '직원 초대', ...auditEntryOf(post) });
  return id;
}

export async function findStaffInvitation(
  services: Services,
  db: Db,
  tokenHash: string,
): Promise<Invitation | undefined> {
  const post = await namedPosts(db)
    .where('tokenHash', '=', tokenHash)
    .where('expiresAt', '>', services.clock.now())
    .executeTakeFirst();
  if (!post) return undefined;

  return {
    email: post.email,
    name: post.name,
    post: describePost(post.packageName, post.businessName),
    async accept(trx, { id: memberId, role }) {
      // An officer judges claims by the very records that staff make.
      if (role === 'OFFICER') throw new Refusal('STAFF-0004');
      const taken = await trx
        .updateTable('packageStaff')
        .set({ memberId, tokenHash: null, expiresAt: null })
        .where('tokenHash', '=', tokenHash)
        .returning('id')
        .executeTakeFirst();
      if (!taken) return false;
      if (role === 'MEMBER') await updateMember(trx, memberId, { role: 'STAFF' });
      await audit(services, trx, {
        actorId: memberId,
        action: '직원 초대 수락',
        ...auditEntryOf(post),
      });
      return true;
    },
  };
}
