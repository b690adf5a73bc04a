import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { lockFolder } from './lock-folder';

let folder;
beforeEach(async () => (folder = await mkdtemp(path.join(tmpdir(), 'workation-lock-'))));
afterEach(() => rm(folder, { recursive: true }));

test('a held folder is refused in one sentence, however long its path', async () => {
  const deep = path.join(folder, '긴 이름'.repeat(20));
  await mkdir(deep);
  const unlock = await lockFolder(deep);
  await expect(lockFolder(deep)).rejects.toThrow(/stop it, or set DATA_DIR to another folder\.$/);
  await unlock();
  await (
    await lockFolder(deep)
  )();
});

test('a busy owner keeps the folder, and exactly one start takes over from a dead one', async () => {
  const busyOwner = `require('net').createServer().listen('lock.sock', () => {
    require('fs').writeSync(1, 'holding');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60000);
  })`;
  const owner = spawn(process.execPath, ['-e', busyOwner], { cwd: folder });
  await once(owner.stdout, 'data');
  await expect(lockFolder(folder)).rejects.toThrow('already using');

  owner.kill('SIGKILL');
  await once(owner, 'exit');
  const starts = await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder)));
  const winners = starts.filter(({ status }) => status === 'fulfilled');
  expect(winners).toHaveLength(1);
  await winners[0].value();
});
