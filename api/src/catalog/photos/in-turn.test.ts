import { setImmediate as tick } from 'node:timers/promises';
import { inTurn } from './in-turn';

test('runs two jobs at a time, and a failure frees its lane', async () => {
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
