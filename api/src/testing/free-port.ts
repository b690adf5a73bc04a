import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { type EventEmitter, once } from 'node:events';
import { createServer } from 'node:net';

/** Below the range that the system hands out by itself, and apart from the drills' ports. */
const PORTS = { first: 12_000, end: 20_000 };
const LOOPBACK = '127.0.0.1';

async function listens(socket: EventEmitter): Promise<boolean> {
  try {
    await once(socket, 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

/**
 * A TCP port that stays free while its server starts or restarts. Other test workers pass it by,
 * because this process holds the UDP port of the same number until it ends.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(PORTS.first, PORTS.end);
    const claim = createSocket('udp4').bind(port, LOOPBACK).unref();
    if (await listens(claim)) {
      const probe = createServer().listen(port, LOOPBACK);
      if (await listens(probe)) {
        await once(probe.close(), 'close');
        return port;
      }
    }
    claim.close();
  }
}
