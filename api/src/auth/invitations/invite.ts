import type { Selectable } from 'kysely';
import { lockLocalMember } from '../../members';
import { type Router, type Services, type Tables, Refusal, audit, queueMail } from '../../platform';
import { invitationMail } from '../mails';
import { hashSecret, newSecret } from '../secrets';
import { mayBecomeHost } from './host-invitation';

export const INVITATION_DAYS = 7;

type Invitation = Selectable<Tables['hostInvitations']>;

const toReply = (row: Invitation) => ({ ...row, expiresAt: row.expiresAt.toISOString() });

/** The audit log outlives withdrawal, so it gets only a hint of the address. */
export const addressHint = (email: string): string =>
  email.replace(/^([^@]{1,2})[^@]*@/u, '$1***@');

const describe = ({ id, email }: Invitation) => ({
  target: `초대 ${id}`,
  detail: addressHint(email),
});

export function inviteRoutes(router: Router, services: Services): void {
  const { db, clock } = services;

  router.handle('POST /api/console/invitations', async ({ caller, body, once }) => {
    const sent = await once(async (trx) => {
      const member = await lockLocalMember(trx, body.email);
      if (member && !mayBecomeHost(member.role)) throw new Refusal('AUTH-6002');

      const token = newSecret();
      const expiresAt = new Date(clock.now().getTime() + INVITATION_DAYS * 86_400_000);
      const values = { ...body, tokenHash: hashSecret(token), expiresAt };
      const invitation = await trx
        .insertInto('hostInvitations')
        .values(values)
        .onConflict((conflict) => conflict.column('email').doUpdateSet(values))
        .returningAll()
        .executeTakeFirstOrThrow();
      await queueMail(
        services,
        trx,
        invitationMail(services, { ...body, token, days: INVITATION_DAYS }),
      );
      await audit(services, trx, {
        actorId: caller.id,
        action: '호스트 초대',
        ...describe(invitation),
      });
      return { id: invitation.id, expiresAt: expiresAt.toISOString() };
    });
    // The row is gone once it has been accepted, so a repeat could not read it.
    return { ...body, ...sent };
  });

  router.handle('GET /api/console/invitations', async () => {
    const waiting = await db
      .selectFrom('hostInvitations')
      .selectAll()
      .where('expiresAt', '>', clock.now())
      .orderBy('expiresAt', 'desc')
      .execute();
    return waiting.map(toReply);
  });

  router.handle('DELETE /api/console/invitations/{id}', ({ caller, params, once }) =>
    once(async (trx) => {
      const invitation = await trx
        .deleteFrom('hostInvitations')
        .where('id', '=', params.id)
        .returningAll()
        .executeTakeFirstOrThrow(
          () => new Refusal('COMMON-0004', '이미 수락했거나 취소된 초대입니다.'),
        );
      await audit(services, trx, {
        actorId: caller.id,
        action: '호스트 초대 취소',
        ...describe(invitation),
      });
      return { message: '초대를 취소했습니다.' };
    }),
  );
}

export async function forgetExpiredInvitations({ db, clock }: Services): Promise<void> {
  await db.deleteFrom('hostInvitations').where('expiresAt', '<', clock.now()).execute();
}
