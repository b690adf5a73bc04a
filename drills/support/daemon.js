import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const START_LIMIT_MS = 120_000;
/** Below the range that outgoing connections use, so a port stays free while its owner restarts. */
const PORTS = { first: 20_000, count: 12_000 };
const running = new Set();
const scratch = mkdtempSync(path.join(tmpdir(), 'workation-drill-'));
// PostgreSQL and nginx may run as another user.
chmodSync(scratch, 0o755);
let nextPort = Math.floor(Math.random() * PORTS.count);

process.on('exit', () => {
  for (const child of running) child.kill('SIGTERM');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

/** A new folder that goes when this process ends. */
export function newFolder(name) {
  return mkdtempSync(path.join(scratch, `${name}-`));
}

export async function freePort() {
  for (;;) {
    const port = PORTS.first + (nextPort++ % PORTS.count);
    const probe = createServer().listen(port, '127.0.0.1');
    if (!(await succeeds(() => once(probe, 'listening')))) continue;
    await once(probe.close(), 'close');
    return port;
  }
}

async function succeeds(attempt) {
  try {
    return Boolean(await attempt());
  } catch {
    return false;
  }
}

/** A program that can be started, signalled and started again. `isReady` may throw for "not yet". */
export function daemon({ command, args, options, isReady, startLimitMs = START_LIMIT_MS }) {
  const logFile = path.join(newFolder('log'), 'output');
  const output = () => readFileSync(logFile, 'utf8');
  let child;
  let exited;

  return {
    output,
    pid: () => child.pid,
    isRunning: () => running.has(child),
    /** Starts it without waiting. */
    launch() {
      const log = openSync(logFile, 'a');
      const launched = spawn(command, args, { ...options, stdio: ['ignore', log, log] });
      closeSync(log);
      child = launched;
      running.add(launched);
      exited = once(launched, 'exit').finally(() => running.delete(launched));
    },
    async start() {
      this.launch();
      const deadline = Date.now() + startLimitMs;
      while (!(await succeeds(isReady))) {
        if (!running.has(child) || Date.now() > deadline) {
          throw new Error(`${path.basename(command)} did not start:\n${output().slice(-3000)}`);
        }
        await sleep(100);
      }
    },
    /** Gives the exit code, which is null when the signal itself ended it. */
    async stop(signal = 'SIGTERM') {
      child?.kill(signal);
      return (await exited)?.[0];
    },
  };
}
