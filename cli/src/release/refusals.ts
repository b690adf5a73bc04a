import type { Problem } from '@workation/shared/contracts/releases';
import { describeProblems } from './describe';
import { ReleaseError } from './release-error';

export interface ErrorReply {
  errorCode?: string;
  details?: { english?: string; field?: string; problems?: Problem[] };
}

/** The site's messages are Korean. These stand in where it adds no English of its own. */
const BY_CODE: Record<string, string> = {
  'RELEASE-0001':
    "The token is wrong: set RELEASE_TOKEN to the site's release token, or your team's.",
  'RELEASE-0002': "The token is another team's: use your own, or the site's.",
  'RELEASE-0003': 'The version exists, or once did: choose a new one.',
  'RELEASE-0004': 'The upload is broken or incomplete: build again.',
  'RELEASE-0005': 'The upload is too large: make the build smaller.',
  'RELEASE-0006': 'The build holds a link, or a name that leaves its folder: take it out.',
  'RELEASE-0007': 'The version was never published, or is pruned: see "release list".',
  'RELEASE-0008': 'The gate refused, and nothing changed.',
  'RELEASE-0009': 'There is no earlier version to return to: promote one by name.',
  'RELEASE-0010': 'A canary must differ from the live version: publish another.',
  'RELEASE-0011': 'Someone else has changed what is live: see "release list", and decide again.',
  'RELEASE-0012':
    'The site cannot run without its shell: roll it back, or promote another version.',
  'RELEASE-0013': 'A local remote runs only inside a demo-mode site: give the --url of one.',
  'COMMON-0004': 'The site does not know this call: check the name, or upgrade the site.',
  'COMMON-0005': 'The site has had too many calls from this address: wait a minute.',
  'COMMON-0006': 'The request is too large for the site: make the build smaller.',
  'COMMON-0007': 'The site cannot reach its database or file store: try again shortly.',
};

const VERSION_RULE =
  'A version starts with a letter or digit, and has up to 64 of those and . _ + -';

const BY_FIELD: Record<string, string> = {
  name: 'The name must be shell, or a folder name that starts with mf-.',
  version: VERSION_RULE,
  from: VERSION_RULE,
  percent: 'The percent must be a whole number from 0 to 100.',
  path: '--path must be an address inside the site, starting with /.',
  hours: '--hours must be a whole number from 1 to 720.',
  days: '--days must be a whole number from 0 to 3650.',
  origin: 'The development server must be on loopback, such as http://127.0.0.1:4000.',
};

const UNKNOWN = "The site could not do it: try again, and then see the server's log.";

/** The site understood, and said no. */
export function refusalOf({ errorCode = '', details = {} }: ErrorReply): ReleaseError {
  const { english, field = '', problems = [] } = details;
  const message = english ?? BY_FIELD[field] ?? BY_CODE[errorCode] ?? UNKNOWN;
  return new ReleaseError([`${errorCode}: ${message}`, ...describeProblems(problems)].join('\n'));
}
