import { TooHeavy, Unreadable, runApart } from './run-apart';

const limits = { seconds: 60, heapMegabytes: 32, megabytes: 120 };
const run = (work, more) =>
  runApart(
    { library: 'semver', work, limits: { ...limits, ...more } },
    { bytes: Buffer.from('1.2.3') },
  );

test('work gets its library and input, and none of the settings', async () => {
  const work = async ({ major }, { bytes }) => [major(String(bytes)), process.env.PATH ?? 'none'];
  expect(await run(work)).toEqual([1, 'none']);
});

test('an error of the library is told apart', async () => {
  await expect(run(async ({ major }) => major('damaged'))).rejects.toBeInstanceOf(Unreadable);
});

test('work that never yields is ended', async () => {
  async function spin() {
    for (;;);
  }
  await expect(run(spin, { seconds: 0.5 })).rejects.toBeInstanceOf(TooHeavy);
});

test.each([
  ['objects', async () => Array.from({ length: 3e6 }, (_, n) => [n]).length],
  [
    'buffers',
    async () => {
      const held = Buffer.alloc(150e6, 1);
      await new Promise((resolve) => setTimeout(resolve, 5000));
      return held.length;
    },
  ],
])('work that takes too much memory in %s is ended', async (_, work) => {
  await expect(run(work)).rejects.toBeInstanceOf(TooHeavy);
});
