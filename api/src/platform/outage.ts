/** A service that the server stands on is away. The same request may succeed later. */
export class Outage extends Error {}

/**
 * Socket errors; PostgreSQL's classes for connections, resources, time-outs and shutting down; and
 * its codes for a lock, a deadlock or a changed plan that outlasted the retries.
 */
const OUTAGE_CODE =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|ENOSPC|08...|53...|57...|25P03|55P03|40P01|0A000)$/;
/** The driver gives these no code. */
const OUTAGE_MESSAGE =
  /^(Connection terminated|timeout exceeded when trying to connect|Query read timeout|Client has encountered a connection error|Client was closed)/;

export function isOutage(error: unknown): boolean {
  if (error instanceof Outage) return true;
  const { code = '', message = '' } = Object(error) as NodeJS.ErrnoException;
  return OUTAGE_CODE.test(code) || OUTAGE_MESSAGE.test(message);
}
