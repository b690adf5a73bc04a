import { randomUUID } from 'node:crypto';
import type { Services, Trx } from '../../platform';
import type { TemplateName } from './templates';

export const MESSAGE_QUEUE = 'phone-message';
/** Apart from the sends, so that asking after old messages never holds up a code. */
export const DELIVERY_QUEUE = 'phone-delivery';

const KEEP_MS = 3 * 86_400_000;
const CHECK_AGAIN_MS = 30 * 60_000;

export interface QueuedMessage {
  memberId: number;
  recipient: string;
  template: TemplateName;
  variables: Record<string, string>;
}

/** The messages leave once `trx` commits, on a queue of their own, so no mail waits for them. */
export async function queueMessages(
  { clock, jobs }: Services,
  trx: Trx,
  ...messages: QueuedMessage[]
): Promise<void> {
  const rows = messages.map((message) => ({
    ...message,
    id: randomUUID(),
    variables: JSON.stringify(message.variables),
    state: 'NEW' as const,
    createdAt: clock.now(),
  }));
  await trx.insertInto('phoneMessages').values(rows).execute();
  await jobs.send(trx, MESSAGE_QUEUE, ...rows.map(({ id }) => ({ id })));
}

/** It only queues the questions, since other sweeps would wait behind a slow Solapi. */
export async function followUpMessages({ db, clock, jobs }: Services): Promise<void> {
  const now = clock.now();
  await db
    .deleteFrom('phoneMessages')
    .where('createdAt', '<', new Date(now.getTime() - KEEP_MS))
    .execute();
  await db.transaction().execute(async (trx) => {
    const due = await trx
      .updateTable('phoneMessages')
      .set({ checkAt: new Date(now.getTime() + CHECK_AGAIN_MS) })
      .where('checkAt', '<=', now)
      .returning('id')
      .execute();
    if (due.length > 0) await jobs.send(trx, DELIVERY_QUEUE, ...due);
  });
}
