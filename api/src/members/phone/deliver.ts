import { PHONE_CODE_MINUTES } from '@workation/shared/rules/phone';
import type { Selectable, Updateable } from 'kysely';
import { type Services, type Tables, audit } from '../../platform';
import { readMember } from '../accounts';
import { DELIVERY_QUEUE, MESSAGE_QUEUE } from './outbox';
import { NotTaken, lookUpAtSolapi, sendBySolapi } from './solapi-client';
import { checkTemplateIds } from './solapi-settings';

const AT_ONCE = 5;
const MINUTE_MS = 60_000;
/** Any later, a message could tell of a deadline that has passed. */
const RETRY_MINUTES = 180;
const FIRST_CHECK_MS = 5 * MINUTE_MS;

const UNDER_WAY = ['2000', '3000'];
/** Delivered; or the number has no KakaoTalk or blocks the channel, and is sent a text instead. */
const ARRIVED = ['4000', '3104', '3107'];

type Row = Selectable<Tables['phoneMessages']>;

function findMessage({ db }: Services, id: string): Promise<Row | undefined> {
  return db.selectFrom('phoneMessages').selectAll().where('id', '=', id).executeTakeFirst();
}

async function update(
  { db }: Services,
  { id }: Row,
  changes: Updateable<Tables['phoneMessages']>,
): Promise<void> {
  await db.updateTable('phoneMessages').set(changes).where('id', '=', id).execute();
}

/** With a `failure`, operators find it in the audit log. */
function finish(services: Services, { id, memberId }: Row, failure?: string): Promise<void> {
  return services.db.transaction().execute(async (trx) => {
    const gone = await trx
      .deleteFrom('phoneMessages')
      .where('id', '=', id)
      .returning('id')
      .execute();
    if (!failure || gone.length === 0) return;
    const entry = { action: '휴대폰 알림 실패', target: `회원 ${memberId}`, detail: failure };
    await audit(services, trx, { ...entry, actorId: null });
  });
}

/** Asked again at each try, since the member may have given the number up while the message waited. */
async function isConfirmed({ db }: Services, { memberId, recipient }: Row): Promise<boolean> {
  const { phoneNum, phoneConfirmedAt } = await readMember(db, memberId);
  return phoneConfirmedAt !== null && phoneNum === recipient;
}

function isTooLate({ clock }: Services, { template, createdAt }: Row): boolean {
  const minutes = template === 'code' ? PHONE_CODE_MINUTES : RETRY_MINUTES;
  return clock.now().getTime() - createdAt.getTime() > minutes * MINUTE_MS;
}

/** Solapi takes no idempotency key, so after a lost reply it is asked before it is sent anything. */
async function wasTaken(services: Services, message: Row): Promise<boolean> {
  if (message.state !== 'UNKNOWN') return false;
  const codes = await lookUpAtSolapi(services, message);
  return codes.some((code) => [...UNDER_WAY, ...ARRIVED].includes(code));
}

async function deliver(services: Services, id: string): Promise<void> {
  const message = await findMessage(services, id);
  if (!message || message.state === 'TAKEN') return;
  if (message.template !== 'code' && !(await isConfirmed(services, message))) {
    return finish(services, message);
  }
  if (message.state !== 'NEW' && isTooLate(services, message)) {
    return finish(services, message, '발송 서비스가 제때 받지 않아 보내지 못했습니다.');
  }

  if (!(await wasTaken(services, message))) {
    await update(services, message, { state: 'UNKNOWN' });
    const refusal = await sendBySolapi(services, message).catch(async (error: unknown) => {
      if (error instanceof NotTaken) await update(services, message, { state: 'NOT_TAKEN' });
      throw error;
    });
    if (refusal) return finish(services, message, `발송 서비스가 접수하지 않았습니다(${refusal}).`);
  }
  const checkAt = new Date(services.clock.now().getTime() + FIRST_CHECK_MS);
  await update(services, message, { state: 'TAKEN', variables: '{}', checkAt });
}

/** To be taken is not yet to be delivered. */
async function checkDelivery(services: Services, id: string): Promise<void> {
  const message = await findMessage(services, id);
  if (!message) return;
  const codes = await lookUpAtSolapi(services, message);
  if (codes.some((code) => ARRIVED.includes(code))) return finish(services, message);
  if (codes.length === 0 || codes.some((code) => UNDER_WAY.includes(code))) return;
  await finish(services, message, `접수되었지만 전달되지 않았습니다(${codes.join(', ')}).`);
}

export async function deliverQueuedMessages(services: Services): Promise<void> {
  const { jobs, settings } = services;
  checkTemplateIds(settings);
  await jobs.work<{ id: string }>(MESSAGE_QUEUE, ({ id }) => deliver(services, id), {
    atOnce: AT_ONCE,
  });
  await jobs.work<{ id: string }>(DELIVERY_QUEUE, ({ id }) => checkDelivery(services, id));
}
