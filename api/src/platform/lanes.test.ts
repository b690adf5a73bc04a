import { setImmediate as tick } from 'node:timers/promises';
import { createLanes } from './lanes';

const tooBusy = new Error('too busy');

test('runs two jobs at a time, and a failure frees its lane', async () => {
  const inTurn = createLanes({ count: 2, maxWaitMs: 60_000, tooBusy });
  let [active, most] = [0, 0];
  const job = async (number) => {
    most = Math.max(most, ++active);
    await tick();
    active -= 1;
    if (number < 3) throw new Error('damaged');
    return number;
  };
  const results = await Promise.allSettled(
    [1, 2, 3, 4, 5].map((number) => inTurn(() => job(number))),
  );
  expect(results.map(({ value }) => value)).toEqual([undefined, undefined, 3, 4, 5]);
  expect(most).toBe(2);
});

test('work that waited too long is refused, never runs, and keeps no lane', async () => {
  const inTurn = createLanes({ count: 1, maxWaitMs: 10, tooBusy });
  const ran = [];
  let finish;
  const first = inTurn(() => new Promise((resolve) => (finish = resolve)));
  await expect(inTurn(async () => ran.push('late'))).rejects.toBe(tooBusy);

  finish();
  await first;
  await inTurn(async () => ran.push('next'));
  expect(ran).toEqual(['next']);
});
