import { transferAccount } from '../../bookings';
import { readSettings } from '../../platform';
import { checkPaymentSettings } from '../check-settings';
import { takesCard, tossSettings } from './toss-settings';

const production = (env) =>
  readSettings({
    WORKATION_MODE: 'production',
    DATABASE_URL: 'postgres://127.0.0.1/site',
    PUBLIC_URL: 'https://site.example.com',
    SMTP_URL: 'smtp://127.0.0.1',
    WORKATION_SECRET: 'x'.repeat(32),
    ...env,
  });
const KEYS = { TOSS_CLIENT_KEY: 'live_ck_1', TOSS_SECRET_KEY: 'live_sk_1' };

test('production never falls back to the stand-in or the fictional account', () => {
  expect([tossSettings(production()), transferAccount(production())]).toEqual([null, null]);
  const account = transferAccount(
    production({ BANK_NAME: '가상은행', BANK_ACCOUNT_NO: '1-2', OPERATOR_NAME: '운영사' }),
  );
  expect(account).toEqual({ bank: '가상은행', accountNo: '1-2', holder: '운영사' });
});

test('one key without the other stops the start', () => {
  const settings = production({ TOSS_CLIENT_KEY: KEYS.TOSS_CLIENT_KEY });
  expect(() => checkPaymentSettings({ settings })).toThrow(
    'Set both TOSS_CLIENT_KEY and TOSS_SECRET_KEY',
  );
});

test('a mixed pair stops the start, and test keys are announced', () => {
  const log = { warnings: [], warn: (text) => log.warnings.push(text) };
  const check = (keys) => checkPaymentSettings({ settings: production({ ...KEYS, ...keys }), log });
  expect(() => check({ TOSS_SECRET_KEY: 'test_sk_1' })).toThrow('test key and the other is live');
  check({});
  expect(log.warnings).toEqual([]);
  check({ TOSS_CLIENT_KEY: 'test_ck_1', TOSS_SECRET_KEY: 'test_sk_1' });
  expect(log.warnings).toEqual([expect.stringContaining('no money is taken')]);
});

test('cards are taken from 100 won', () => {
  expect([99, 100].map((amount) => takesCard(production(KEYS), amount))).toEqual([false, true]);
});

test("the widget's keys are refused at start", () => {
  expect(() => production({ ...KEYS, TOSS_CLIENT_KEY: 'live_gck_1' })).toThrow(
    /TOSS_CLIENT_KEY.+live_ck_/,
  );
});
