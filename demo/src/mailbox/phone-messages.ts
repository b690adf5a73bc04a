import { MESSAGE_QUEUE } from '@workation/api/members';
import type { Services } from '@workation/api/platform';
import { normalizePhone } from '@workation/shared/rules/phone';
import { DELIVERED } from '../stand-ins';

const KEPT_MESSAGES = 10_000;
const SHOWN_MESSAGES = 200;

export interface ReceivedMessage {
  to: string;
  channel: string;
  text: string;
  receivedAt: Date;
}

/** What reached a phone, newest first, including messages that were queued a moment ago. */
export async function readMessages({ db, jobs }: Services, to: string): Promise<ReceivedMessage[]> {
  await jobs.hurry(MESSAGE_QUEUE);
  return db
    .selectFrom('demoMessages')
    .select(['recipient as to', 'channel', 'text', 'receivedAt'])
    .where('statusCode', '=', DELIVERED)
    .$if(to.trim() !== '', (query) => query.where('recipient', '=', normalizePhone(to)))
    .orderBy('id', 'desc')
    .limit(SHOWN_MESSAGES)
    .execute();
}

export async function forgetOldMessages({ db }: Services): Promise<void> {
  const oldestKept = db.selectFrom('demoMessages').select('id').orderBy('id', 'desc');
  await db
    .deleteFrom('demoMessages')
    .where('id', '<', oldestKept.offset(KEPT_MESSAGES).limit(1))
    .execute();
}
