import { setTimeout as sleep } from 'node:timers/promises';
import { MAIL_QUEUE, createClock } from '@workation/api/platform';
import { stageable, staged } from './staging';

test('only the staged call is in the past, keeps its mail and meets no limit', async () => {
  const sent = [];
  const jobs = { send: async (_, queue) => void sent.push(queue) };
  const services = stageable({ clock: createClock(), jobs, settings: { RATE_LIMIT: 'on' } });
  const look = () => [services.clock.today(), services.settings.RATE_LIMIT];
  const [now, outbox] = [look(), []];
  let leftBehind;

  const call = staged({ at: new Date('2001-01-01T00:00:00Z'), outbox }, async () => {
    await sleep(1);
    for (const queue of [MAIL_QUEUE, 'refunds']) await services.jobs.send(null, queue, { to: 'a' });
    leftBehind = sleep(1).then(look);
    return look();
  });
  expect(look()).toEqual(now);
  expect(await call).toEqual(['2001-01-01', 'off']);
  expect([await leftBehind, outbox, sent]).toEqual([now, [{ to: 'a' }], ['refunds']]);
});
