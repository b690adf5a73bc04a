import type { Suspension } from '@workation/shared/contracts/members/console';
import {
  type Router,
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  queueMail,
  versionOf,
} from '../../platform';
import { type Member, lockMember, updateMember } from '../accounts';

export function suspensionOf({ suspendedAt, suspensionReason }: Member): Suspension | null {
  if (!suspendedAt) return null;
  const facts = { reason: suspensionReason ?? '', since: suspendedAt.toISOString() };
  return { ...facts, version: versionOf(facts) };
}

async function lockPresent(trx: Trx, id: number): Promise<Member> {
  const member = await lockMember(trx, id);
  if (!member) throw new Refusal('COMMON-0004', '회원을 찾을 수 없습니다.');
  return member;
}

/** Whatever channels they chose, since it is about the account itself. */
async function mail(
  services: Services,
  trx: Trx,
  { email }: Member,
  title: string,
  text: string,
): Promise<void> {
  if (email) await queueMail(services, trx, { to: email, subject: `[워케이션] ${title}`, text });
}

async function suspend(
  services: Services,
  trx: Trx,
  actorId: number,
  id: number,
  reason: string,
): Promise<void> {
  const member = await lockPresent(trx, id);
  if (member.role === 'OPERATOR') {
    throw new Refusal('MEMBER-0007', '운영자는 정지할 수 없습니다. 먼저 역할을 바꿔 주세요.');
  }
  if (member.suspendedAt) {
    throw new Refusal('COMMON-0012', `이미 정지된 회원입니다. (사유: ${member.suspensionReason})`);
  }
  await updateMember(trx, id, { suspendedAt: services.clock.now(), suspensionReason: reason });
  await audit(services, trx, {
    actorId,
    action: '회원 정지',
    target: `회원 ${id}`,
    detail: `사유: ${reason}`,
  });
  const paragraphs = [
    `계정의 이용이 정지되어 새로 예약하거나 결제할 수 없습니다.\n사유: ${reason}`,
    '이미 결제한 예약과 QR 패스, 취소와 환불은 그대로 이용할 수 있습니다.',
    `이의가 있으면 1:1 문의로 알려 주세요.\n${services.settings.PUBLIC_URL}/qna/register`,
  ];
  await mail(services, trx, member, '계정 이용이 정지되었습니다', paragraphs.join('\n\n'));
}

async function lift(
  services: Services,
  trx: Trx,
  actorId: number,
  id: number,
  seen?: number,
): Promise<void> {
  const member = await lockPresent(trx, id);
  const suspension = suspensionOf(member);
  if (!suspension) return;
  assertSeen(seen, { version: suspension.version, facts: { '정지 사유': suspension.reason } });
  await updateMember(trx, id, { suspendedAt: null, suspensionReason: null });
  await audit(services, trx, { actorId, action: '회원 정지 해제', target: `회원 ${id}` });
  await mail(
    services,
    trx,
    member,
    '이용 정지가 풀렸습니다',
    '이제 워케이션을 전처럼 이용할 수 있습니다.',
  );
}

export function suspensionRoutes(router: Router, services: Services): void {
  router.handle(
    'POST /api/console/members/{id}/suspension',
    async ({ caller, params, body, once }) => {
      await once((trx) => suspend(services, trx, caller.id, params.id, body.reason));
      return { message: '회원의 이용을 정지했습니다.' };
    },
  );

  router.handle(
    'DELETE /api/console/members/{id}/suspension',
    async ({ caller, params, query, once }) => {
      await once((trx) => lift(services, trx, caller.id, params.id, query.version));
      return { message: '정지를 풀었습니다.' };
    },
  );
}
