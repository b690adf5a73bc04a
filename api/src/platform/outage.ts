/** A service that the server stands on is away. The same request may succeed later. */
export class Outage extends Error {}

/** Socket errors, and PostgreSQL's classes for connections, resources and shutting down. */
const OUTAGE_CODE =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|ENOSPC|08...|53...|57...)$/;
/** The driver gives these no code. */
const OUTAGE_MESSAGE =
  /^(Connection terminated|timeout exceeded when trying to connect|Query read timeout|Client has encountered a connection error|Client was closed)/;

export function isOutage(error: unknown): boolean {
  if (error instanceof Outage) return true;
  const { code = '', message = '' } = Object(error) as NodeJS.ErrnoException;
  return OUTAGE_CODE.test(code) || OUTAGE_MESSAGE.test(message);
}
