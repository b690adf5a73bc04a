import { EventEmitter, once } from 'node:events';
import { pino } from 'pino';
import { watchLoops } from './watched-loops';

test.each(['hangs', 'fails'])('a loop that %s is reported, and so is its end', async (fault) => {
  const lines = new EventEmitter();
  const write = (line) => lines.emit(JSON.parse(line).msg, JSON.parse(line));
  const loops = watchLoops(pino({}, { write }));
  const stalled = () => loops.states().filter(({ isStalled }) => isStalled);
  let isMended = false;
  loops.start('sound', { periodMs: 5, stalledAfterMs: 60_000 }, async () => undefined);
  loops.start('mail', { periodMs: 5, stalledAfterMs: 200 }, async () => {
    if (isMended) return;
    if (fault === 'fails') throw new Error('no answer');
    await once(lines, 'mended');
  });

  expect(await once(lines, 'background work has stalled')).toMatchObject([{ loop: 'mail' }]);
  expect(stalled()).toMatchObject([{ name: 'mail' }]);

  isMended = true;
  lines.emit('mended');
  expect(await once(lines, 'background work resumed')).toMatchObject([{ loop: 'mail' }]);
  await loops.stop();
  expect(stalled()).toEqual([]);
});
