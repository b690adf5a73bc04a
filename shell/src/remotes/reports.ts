import { apiUrl } from '@workation/shared/client';
import type { RemoteVersion } from '@workation/shared/release/boot';

const MAX_MESSAGE_LENGTH = 300;
const MAX_STACK_LENGTH = 4000;

type Served = Pick<RemoteVersion, 'version' | 'ticket'>;

const used = new Set<string>();
const failed = new Set<string>();

/** With no token and no cookie: a report is about a version, never about a member. */
function send(address: string, body: object): void {
  const headers = { 'Content-Type': 'application/json' };
  const init = { method: 'POST', headers, credentials: 'omit', keepalive: true } as const;
  fetch(address, { ...init, body: JSON.stringify(body) }).catch(() => undefined);
}

/** Counts this page load once among the version's uses, which are what its errors are a share of. */
export function reportUse(remote: string, { version, ticket }: Served): void {
  if (!ticket || used.has(ticket)) return;
  used.add(ticket);
  const body = { remote, version, ticket };
  send(apiUrl('POST /api/releases/uses', { body }), body);
}

/** `route` is the declared path, since the address itself may hold a pass code. */
export function reportError(
  remote: string,
  { version, ticket }: Served,
  fault: { kind: 'load' | 'crash'; error: unknown; route: string | undefined },
): void {
  const { kind, error, route } = fault;
  const body = {
    ...{ remote, version, kind, route },
    message: String(error).slice(0, MAX_MESSAGE_LENGTH),
    stack: error instanceof Error ? error.stack?.slice(0, MAX_STACK_LENGTH) : undefined,
    // Only a page load's first error counts against the version.
    ticket: ticket && !failed.has(ticket) ? ticket : undefined,
  };
  if (ticket) failed.add(ticket);
  send(apiUrl('POST /api/releases/errors', { body }), body);
}
