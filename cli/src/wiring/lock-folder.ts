import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { SetupError } from '@workation/api/platform';
import lockfile from 'proper-lockfile';

const SOCKET_NAME = 'lock.sock';
const TAKE_OVER = { stale: 5000, retries: { retries: 100, minTimeout: 100, maxTimeout: 100 } };

async function isAnswering(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    // A full backlog means an owner that is alive but busy.
    return (error as NodeJS.ErrnoException).code === 'EAGAIN';
  } finally {
    socket.destroy();
  }
}

/** A socket's path may be only about 100 bytes long, so it is reached through a short link. */
async function withAddress(
  folder: string,
  work: (address: string) => Promise<void>,
): Promise<void> {
  if (process.platform === 'win32') {
    return work(`\\\\.\\pipe\\workation-${createHash('sha256').update(folder).digest('hex')}`);
  }
  const scratch = await mkdtemp(path.join(tmpdir(), 'lock-'));
  try {
    await symlink(folder, path.join(scratch, 'to'));
    await work(path.join(scratch, 'to', SOCKET_NAME));
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/**
 * Holds `folder` until the returned function is called or this process dies. The lock is a
 * listening socket: the kernel answers for a busy owner and refuses for a dead one, so there is no
 * timeout to guess and no process id to mistake.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const real = await realpath(folder);
  const socketFile = path.join(real, SOCKET_NAME);
  const server = createServer((socket) => socket.destroy()).unref();
  // Two starts must not both find the dead owner's socket and replace it.
  const endTurn = await lockfile.lock(real, { ...TAKE_OVER, lockfilePath: `${socketFile}.turn` });
  await withAddress(real, async (address) => {
    if (await isAnswering(address)) {
      throw new SetupError(
        `Another workation process is already using ${real}: stop it, or set DATA_DIR to another folder.`,
      );
    }
    await rm(socketFile, { force: true });
    await once(server.listen(address), 'listening');
  }).finally(endTurn);

  return async () => {
    await rm(socketFile, { force: true });
    server.close();
  };
}
