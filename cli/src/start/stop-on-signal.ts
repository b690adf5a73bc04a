import type { Logger } from 'pino';

/** Under the 30 s that most supervisors allow before they kill. */
const DRAIN_LIMIT_MS = 25_000;

/** Ends the process once `drain` has finished. */
export function stopOnSignal(log: Logger, drain: () => Promise<void>): void {
  let isStopping = false;
  const giveUp = (error: unknown): never => {
    log.error({ err: error }, 'could not stop cleanly');
    process.exit(1);
  };
  const stop = (signal: NodeJS.Signals): void => {
    // Ctrl+C arrives twice when npm passes it on.
    if (isStopping) return;
    isStopping = true;
    log.info({ signal }, 'draining');
    setTimeout(() => giveUp(new Error('Work was still running at the deadline')), DRAIN_LIMIT_MS);
    drain().then(() => process.exit(0), giveUp);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}
