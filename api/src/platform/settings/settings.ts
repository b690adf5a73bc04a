import { z } from 'zod';
import { SetupError } from '../setup-error';
import { coreSettings } from './core';
import { messageSettings } from './messages';
import { paymentSettings } from './payment';
import { signInSettings } from './sign-in';
import { siteSettings } from './site';

const schema = z.object({
  ...coreSettings,
  ...siteSettings,
  ...signInSettings,
  ...paymentSettings,
  ...messageSettings,
});

type Given = z.output<typeof schema>;
type Name = keyof Given;

export type Settings = Given & {
  HOST: string;
  /** The site's origin, with no final slash. */
  PUBLIC_URL: string;
};

export const SETTING_NAMES = Object.keys(schema.shape);

const PRODUCTION_NEEDS: Name[] = ['DATABASE_URL', 'PUBLIC_URL', 'SMTP_URL', 'WORKATION_SECRET'];
const S3_NEEDS: Name[] = ['S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'];
const SOLAPI_NEEDS: Name[] = ['SOLAPI_API_KEY', 'SOLAPI_API_SECRET', 'SOLAPI_SENDER'];
const EVERY_INTERFACE = ['0.0.0.0', '::'];

function parse(env: Record<string, string | undefined>): Given {
  // Compose files and shells pass an unset variable as an empty one.
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
  const result = schema.safeParse(given, { error: () => 'corrected (see docs/production.md)' });
  if (result.success) return result.data;
  // The value stays out of the message, since it may hold a password.
  const problems = result.error.issues.map(
    ({ path, message }) => `${String(path[0])} must be ${message}`,
  );
  throw new SetupError(`The setting ${[...new Set(problems)].join('; ')}.`);
}

function demand(given: Given, names: Name[], reason: string): void {
  const missing = names.filter((name) => given[name] === undefined);
  if (missing.length === 0) return;
  throw new SetupError(`Set ${new Intl.ListFormat('en').format(missing)}, which ${reason} needs.`);
}

function localOrigin(host: string, port: number): string {
  const reachable = EVERY_INTERFACE.includes(host) ? '127.0.0.1' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
}

export function readSettings(env: Record<string, string | undefined>): Settings {
  const given = parse(env);
  const isProduction = given.WORKATION_MODE === 'production';
  if (isProduction) demand(given, PRODUCTION_NEEDS, 'production mode');
  if (given.S3_URL) demand(given, S3_NEEDS, 'S3_URL');
  if (given.SOLAPI_API_KEY ?? given.SOLAPI_API_SECRET) demand(given, SOLAPI_NEEDS, 'Solapi');
  const HOST = given.HOST ?? (isProduction ? '0.0.0.0' : '127.0.0.1');
  return { ...given, HOST, PUBLIC_URL: given.PUBLIC_URL ?? localOrigin(HOST, given.PORT) };
}
