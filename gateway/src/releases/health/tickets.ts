import { createHmac } from 'node:crypto';
import type { Services } from '@workation/api/platform';
import { type ReleaseId, releaseLabel } from '../stored-release';

const HASH_LENGTH = 22;

export function keyedHash({ keyFor }: Services, text: string): string {
  const hash = createHmac('sha256', keyFor('release-reports')).update(text);
  return hash.digest('base64url').slice(0, HASH_LENGTH);
}

function sign(services: Services, id: ReleaseId, holder: string): string {
  return `${holder}.${keyedHash(services, `${releaseLabel(id)} ${holder}`)}`;
}

/** Proof that the page gave this version to this visitor, who is nameless unless a canary runs. */
export function issueTicket(services: Services, id: ReleaseId, visitor: string): string {
  return sign(services, id, visitor && keyedHash(services, visitor));
}

/** Whom the ticket was issued to, or null unless the page issued it for this version. */
export function holderOf(services: Services, id: ReleaseId, ticket = ''): string | null {
  const [holder = ''] = ticket.split('.');
  const isGenuine = keyedHash(services, ticket) === keyedHash(services, sign(services, id, holder));
  return isGenuine ? holder : null;
}
