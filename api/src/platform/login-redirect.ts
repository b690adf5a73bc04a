import { destinationAt, withDestination } from '@workation/shared/rules/destination';
import type { FastifyRequest } from 'fastify';
import { Refusal } from './refusal';
import type { Settings } from './settings/settings';

const UNAUTHORISED = 401;

/**
 * Where to send a person who followed a download's link with no login: to log in, and then back to
 * the link's page. Null for any other failure, and for a program, which keeps its 401.
 */
export function loginRedirect(
  { PUBLIC_URL, API_ORIGIN }: Settings,
  { headers, host }: FastifyRequest,
  error: unknown,
): string | null {
  const wantsPage = !headers.authorization && headers.accept?.startsWith('text/html');
  if (!wantsPage || !(error instanceof Refusal && error.status === UNAUTHORISED)) return null;

  const { referer = '' } = headers;
  const page = URL.canParse(referer) ? new URL(referer) : null;
  const isOurs = page && [host, new URL(PUBLIC_URL).host].includes(page.host);
  return (
    (API_ORIGIN ? PUBLIC_URL : '') + withDestination('/login', isOurs ? destinationAt(page) : '/')
  );
}
