import { z } from 'zod';
import { cleanText } from '../rules/text';
import { defineContract } from './define';
import { instant, messageReply, seenVersion, wholeNumber } from './fields';

const MAX_PREVIEW_HOURS = 24 * 30;
const NAME_ERROR = '이름은 shell이거나 mf-로 시작하는 폴더 이름이어야 합니다.';
const VERSION_ERROR = '버전은 영문자나 숫자로 시작하고, 영문자·숫자와 . _ + - 로 64자까지 씁니다.';
const PATH_ERROR = '미리보기 경로는 /로 시작하는 사이트 안의 주소여야 합니다.';

export const releaseName = z
  .string({ error: NAME_ERROR })
  .regex(/^(shell|mf-[a-z0-9][a-z0-9-]{0,39})$/, NAME_ERROR);

export const releaseVersion = z
  .string({ error: VERSION_ERROR })
  .regex(/^[0-9A-Za-z][\w.+-]{0,63}$/, VERSION_ERROR);

const params = z.object({ name: releaseName });

/** One reason why the gate refuses: whom it breaks, what is missing, and what to do. */
const reason = z.object({ release: z.string(), cause: z.string(), remedy: z.string() });
/** In Korean for the console, and in English for the command. */
const problem = reason.extend({ english: reason.optional() });

/** What the gate lets through, but someone should know of. */
const warnings = z.array(problem).optional();

const channel = z.object({
  name: z.string(),
  live: z.string().nullable(),
  rollbackTarget: z.string().nullable(),
  canary: z.object({ version: z.string(), percent: z.number().int() }).nullable(),
  /** For `seen`, which is the stale-edit check where `version` names a build. */
  revision: z.number().int().optional(),
  warnings,
});

/** The reports that point to one line, with the particulars of the latest. */
const fault = z.object({
  kind: z.string(),
  count: z.number().int(),
  message: z.string(),
  route: z.string().nullable(),
  browser: z.string(),
  /** `file:line:column` in the source: the team's innermost line, and all, innermost first. */
  place: z.string().nullable(),
  stack: z.array(z.string()),
  at: instant,
});

const publishedVersion = z.object({
  version: z.string(),
  publishedAt: instant,
  publishedBy: z.string(),
  wasLive: z.boolean(),
  loadFailures: z.number().int(),
  crashes: z.number().int(),
  lastError: z.object({ message: z.string(), at: instant }).nullable(),
  commit: z.string().nullable().optional(),
  /** Page loads that used it, and the share of them, from 0 to 1, in which it failed. */
  uses: z.number().int().optional(),
  errorRate: z.number().nullable().optional(),
  faults: z.array(fault).optional(),
});

const historyEntry = z.object({
  id: z.number().int(),
  name: z.string(),
  action: z.string(),
  version: z.string(),
  percent: z.number().int().nullable(),
  actor: z.string(),
  at: instant,
});

const overview = z.object({
  deployables: z.array(channel.extend({ versions: z.array(publishedVersion) })),
  history: z.array(historyEntry),
});

export type Problem = z.infer<typeof problem>;
export type Fault = z.infer<typeof fault>;
export type ChannelState = z.infer<typeof channel>;
export type ReleaseOverview = z.infer<typeof overview>;

/** What the page gives a visitor for each version, to show in a report that they were served it. */
const ticket = z.string().max(100);
const counted = z.object({ counted: z.boolean() });

const list = { summary: 'Versions, history and error counts', reply: overview };

const promote = {
  summary: 'Make a published version live, if it passes the gate',
  params,
  once: true,
  body: z.object({ version: releaseVersion, seen: seenVersion }),
  reply: channel,
} as const;

const canary = {
  summary: 'Show a published version to a share of visitors; 0 percent stops',
  params,
  once: true,
  body: z.object({
    version: releaseVersion,
    seen: seenVersion,
    percent: wholeNumber(0, 100, '비율은 0부터 100까지의 정수로 입력해 주세요.'),
  }),
  reply: channel,
} as const;

const rollback = {
  summary: 'Stop the canary if one runs, otherwise return to the previous version',
  params,
  once: true,
  /** `from` is the version that the caller means to withdraw, so that a repeat is refused. */
  body: z.object({ from: releaseVersion.optional() }),
  reply: channel,
} as const;

const retire = {
  summary: 'Take a remote off the site; promoting any of its versions brings it back',
  params,
  once: true,
  body: z.object({ seen: seenVersion }),
  reply: channel,
} as const;

const preview = {
  summary: 'A signed link that shows a published version to one browser',
  params,
  body: z.object({
    version: releaseVersion,
    path: z
      .string({ error: PATH_ERROR })
      .max(500, PATH_ERROR)
      .regex(/^\/(?!\/)[^\\\s\p{C}]*$/u, PATH_ERROR)
      .optional(),
    hours: wholeNumber(1, MAX_PREVIEW_HOURS, '유효 시간은 1~720시간입니다.').default(24),
  }),
  reply: z.object({ url: z.string(), expiresAt: instant }),
};

const LOOPBACK = /^http:\/\/(127\.0\.0\.1|localhost):\d{1,5}$/;
const ORIGIN_ERROR = '개발 서버 주소는 http://127.0.0.1:포트 형태여야 합니다.';

const local = {
  summary: "A signed link that runs a remote from the opener's own machine; demo mode only",
  params,
  body: preview.body.omit({ version: true }).extend({
    origin: z.string({ error: ORIGIN_ERROR }).regex(LOOPBACK, ORIGIN_ERROR),
  }),
  reply: preview.reply,
};

const byOperator = { access: ['OPERATOR'] } as const;

/** These need no login: their Bearer token is a release token, which the handler checks. */
const byToken = { access: 'public', rateLimit: { max: 300, windowSeconds: 60 } } as const;

export const releasesContract = defineContract({
  'POST /api/releases/errors': {
    summary: 'A browser reports that a release failed to load, or crashed',
    access: 'public',
    rateLimit: { max: 60, windowSeconds: 60 },
    body: z.object({
      remote: releaseName,
      version: releaseVersion,
      kind: z.enum(['load', 'crash']),
      message: z.string().overwrite(cleanText).default(''),
      route: z.string().optional(),
      stack: z.string().optional(),
      /** Sent with a page load's first error, which is the one that counts towards the rate. */
      ticket: ticket.optional(),
    }),
    reply: counted,
  },
  'POST /api/releases/uses': {
    summary: 'A browser reports that this page load uses a release',
    access: 'public',
    body: z.object({ remote: releaseName, version: releaseVersion, ticket }),
    reply: counted,
  },

  'GET /api/console/releases': { ...list, ...byOperator },
  'POST /api/console/releases/{name}/promote': { ...promote, ...byOperator },
  'POST /api/console/releases/{name}/canary': { ...canary, ...byOperator },
  'POST /api/console/releases/{name}/rollback': { ...rollback, ...byOperator },
  'POST /api/console/releases/{name}/retire': { ...retire, ...byOperator },
  'POST /api/console/releases/{name}/preview': { ...preview, ...byOperator },

  'GET /api/releases': { ...list, ...byToken },
  'POST /api/releases/{name}/promote': { ...promote, ...byToken },
  'POST /api/releases/{name}/canary': { ...canary, ...byToken },
  'POST /api/releases/{name}/rollback': { ...rollback, ...byToken },
  'POST /api/releases/{name}/retire': { ...retire, ...byToken },
  'POST /api/releases/{name}/local': { ...local, ...byToken },
  'POST /api/releases/{name}/preview': { ...preview, ...byToken },
  'PUT /api/releases/{name}/versions/{version}': {
    ...byToken,
    summary: 'Store a build, sent as a gzipped tar (application/gzip); nothing goes live',
    params: params.extend({ version: releaseVersion }),
    reply: z.object({ files: z.number().int(), problems: z.array(problem), warnings }),
  },
  'POST /api/releases/check': {
    ...byToken,
    summary: 'What the gate would say about promoting the build with this release.json',
    body: z.object({ manifest: z.record(z.string(), z.unknown()) }),
    reply: z.object({ problems: z.array(problem), warnings }),
  },
  'GET /api/releases/needs': {
    ...byToken,
    summary: 'The API operations that each live version, canary and rollback target calls',
    reply: z.array(z.object({ release: z.string(), operations: z.array(z.string()) })),
  },
  'POST /api/releases/prune': {
    ...byToken,
    summary: 'Delete the files of versions that have been out of use for some days',
    body: z.object({
      name: releaseName.optional(),
      days: wholeNumber(0, 3650, '보관 일수는 0부터 3650까지의 정수입니다.').default(14),
      dryRun: z.boolean().default(false),
    }),
    reply: z.object({ pruned: z.array(z.object({ name: z.string(), version: z.string() })) }),
  },
  'PUT /api/releases/{name}/token': {
    ...byToken,
    summary: 'Issue the token that releases this name only, replacing the earlier one',
    params,
    reply: z.object({ token: z.string() }),
  },
  'DELETE /api/releases/{name}/token': {
    ...byToken,
    summary: 'Revoke the token of this name',
    params,
    reply: messageReply,
  },
});
