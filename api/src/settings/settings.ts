import { z } from 'zod';
import { coreSettings } from './core';
import { paymentSettings } from './payment';
import { signInSettings } from './sign-in';
import { siteSettings } from './site';

const schema = z.object({
  ...coreSettings,
  ...siteSettings,
  ...signInSettings,
  ...paymentSettings,
});

export type Settings = z.output<typeof schema> & {
  /** The site's origin, with no final slash. */
  PUBLIC_URL: string;
};

export function readSettings(env: Record<string, string | undefined>): Settings {
  const settings = schema.parse(env);
  return { ...settings, PUBLIC_URL: settings.PUBLIC_URL ?? `http://127.0.0.1:${settings.PORT}` };
}
