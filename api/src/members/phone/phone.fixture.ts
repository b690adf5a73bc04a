import { until } from '../../payments/payments.fixture';
import { unfinishedJobs } from '../../platform';
import { MESSAGE_QUEUE } from './outbox';

let numbers = 0;

export const newNumber = () => `0105${String(++numbers).padStart(7, '0')}`;

export const untilSent = ({ services: { db, jobs } }, queue = MESSAGE_QUEUE) =>
  until(async () => {
    await jobs.hurry(queue);
    return !(await unfinishedJobs(db)).some((job) => job.queue === queue);
  });

/** What the stand-in was asked to send to a number, oldest first, once no message is queued. */
export async function messagesTo(server, number) {
  await untilSent(server);
  return server.services.db
    .selectFrom('demoMessages')
    .selectAll()
    .where('recipient', '=', number)
    .orderBy('id')
    .execute();
}

export const askForCode = (member, phoneNum) =>
  member.call('POST /api/member/phone/code', { body: { phoneNum } });
export const giveCode = (member, code) =>
  member.call('POST /api/member/phone/confirm', { body: { code } });

export async function receiveCode(server, member, number) {
  await member.ok('POST /api/member/phone/code', { body: { phoneNum: number } });
  return /\d{6}/.exec((await messagesTo(server, number)).at(-1).text)[0];
}

/** Gives a member a confirmed number without the wait for a code. */
export async function withPhone({ services: { db, clock } }, member, phone = newNumber()) {
  const row = db.updateTable('members').where('id', '=', member.id);
  await row.set({ phoneNum: phone }).execute();
  await row.set({ phoneConfirmedAt: clock.now() }).execute();
  return { ...member, phone };
}
