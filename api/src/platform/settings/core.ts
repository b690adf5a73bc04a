import { isIP } from 'node:net';
import { z } from 'zod';

const MIN_SECRET_LENGTH = 32;
const NAMED_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];

// Each message completes the sentence "NAME must be ...".

function wholeNumber(min: number, max: number) {
  const error = `a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .refine((value) => value >= min && value <= max, error);
}

function oneOf<const Word extends string>(...words: [Word, ...Word[]]) {
  return z.enum(words, { error: `one of ${words.join(', ')}` });
}

function address(protocol: RegExp, example: string) {
  return z.string().refine((text) => URL.canParse(text) && protocol.test(text), {
    error: `an address such as ${example}`,
    abort: true,
  });
}

function listOf<Item extends z.ZodType<string, string>>(item: Item) {
  return z
    .string()
    .transform((text) => text.split(',').map((part) => part.trim()))
    .pipe(z.array(item))
    .default([]);
}

function isNetwork(text: string): boolean {
  const [, ip = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const maxBits = isIP(ip) === 4 ? 32 : 128;
  const fits = bits === undefined || (Number(bits) > 0 && Number(bits) <= maxBits);
  return NAMED_NETWORKS.includes(text) || (isIP(ip) > 0 && fits);
}

const origin = address(/^https?:\/\//, 'https://workation.example.com')
  .refine((text) => new URL(text).href === `${new URL(text).origin}/`, 'an address with no path')
  .transform((text) => new URL(text).origin);

export const coreSettings = {
  WORKATION_MODE: oneOf('demo', 'production').default('demo'),
  /** Defaults to loopback in demo mode, and to every interface in production. */
  HOST: z.string().optional(),
  PORT: wholeNumber(1, 65_535).default(3000),
  PUBLIC_URL: origin.optional(),
  /** Where browsers send API calls, when that is not the page's own origin. */
  API_ORIGIN: origin.optional(),
  CORS_ORIGINS: listOf(origin),
  TRUST_PROXY: listOf(
    z.string().refine(isNetwork, 'a list of addresses or networks such as loopback,10.0.0.0/8'),
  ),

  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: address(/^postgres(ql)?:\/\//, 'postgres://user:password@host/name').optional(),
  DATABASE_POOL_SIZE: wholeNumber(2, 500).default(10),
  DATABASE_TIMEOUT_SECONDS: wholeNumber(2, 600).default(10),
  /** For each statement of a migration, a backup or a restore. */
  DATABASE_LONG_TIMEOUT_SECONDS: wholeNumber(10, 86_400).default(1800),
  S3_URL: address(/^https?:\/\//, 'https://s3.example.com/bucket').optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  SMTP_URL: address(/^smtps?:\/\//, 'smtps://user:password@host:465').optional(),
  MAIL_FROM: z.string().includes('@', 'an e-mail address').optional(),

  WORKATION_SECRET: z
    .string()
    .min(MIN_SECRET_LENGTH, `at least ${MIN_SECRET_LENGTH} random characters`)
    .optional(),
  RELEASE_TOKEN: z.string().optional(),
  METRICS_TOKEN: z.string().optional(),

  RATE_LIMIT: oneOf('on', 'off').default('on'),
  MAX_UNPAID_BOOKINGS: wholeNumber(1, 100_000).default(10),
  MAX_UNPAID_PER_PROGRAMME: wholeNumber(1, 100_000).default(2),
  MAX_UNPAID_ROOM_NIGHTS: wholeNumber(1, 10_000_000).default(600),
  API_CALLS_PER_MINUTE: wholeNumber(100, 10_000_000).default(6000),
  /** Defaults to `warn` in demo mode, and to `info` in production. */
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').optional(),
};
