import { readFileSync } from 'node:fs';
import { SETTING_NAMES, readSettings } from './settings';

const PRODUCTION = {
  WORKATION_MODE: 'production',
  DATABASE_URL: 'postgres://db.example.com/workation',
  PUBLIC_URL: 'https://Workation.example.com/',
  SMTP_URL: 'smtps://mail.example.com',
  WORKATION_SECRET: 's'.repeat(32),
};

test('with nothing set it is a demo on loopback, and an empty value counts as unset', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    WORKATION_MODE: 'demo',
    HOST: '127.0.0.1',
    PUBLIC_URL: 'http://127.0.0.1:3000',
    DATA_DIR: '.data',
  });
});

test('production listens on every interface, under its public origin', () => {
  expect(readSettings(PRODUCTION)).toMatchObject({
    HOST: '0.0.0.0',
    PUBLIC_URL: 'https://workation.example.com',
  });
});

test.each([
  [{ PORT: '0x50' }, 'The setting PORT must be a whole number from 1 to 65535.'],
  [{ PORT: '70000' }, 'The setting PORT must be a whole number from 1 to 65535.'],
  [{ WORKATION_MODE: 'prod' }, 'The setting WORKATION_MODE must be one of demo, production.'],
  [{ PUBLIC_URL: 'example.com' }, 'PUBLIC_URL must be an address such as https://'],
  [{ PUBLIC_URL: 'https://example.com/shop' }, 'PUBLIC_URL must be an address with no path.'],
  [{ CORS_ORIGINS: 'https://a.example.com, *' }, 'CORS_ORIGINS must be an address such as'],
  [{ TRUST_PROXY: 'true' }, 'TRUST_PROXY must be a list of addresses or networks'],
  [{ S3_URL: 'https://s3.example.com/b' }, 'Set S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY'],
  [{ ...PRODUCTION, SMTP_URL: '' }, 'Set SMTP_URL, which production mode needs.'],
  [{ ...PRODUCTION, WORKATION_SECRET: 'short' }, 'WORKATION_SECRET must be at least 32'],
])('%j is refused in one sentence', (env, sentence) => {
  expect(() => readSettings(env)).toThrow(sentence);
});

test('a refusal does not repeat a value, which may hold a password', () => {
  expect(() => readSettings({ DATABASE_URL: 'mysql://root:hunter2@db/x' })).toThrow(
    /^(?!.*hunter2).*DATABASE_URL/,
  );
});

test('the manual names every setting', () => {
  const manual = readFileSync(new URL('../../../../docs/production.md', import.meta.url), 'utf8');
  expect(SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
