import { transferAccount } from '../bookings';
import { type Services, SetupError } from '../platform';
import { isTestKey, tossSettings } from './card/toss-settings';

const PAIRS = [
  ['BANK_NAME', 'BANK_ACCOUNT_NO'],
  ['TOSS_CLIENT_KEY', 'TOSS_SECRET_KEY'],
] as const;

/** Half a pair would otherwise switch a way of paying off without a word. */
export function checkPaymentSettings({ settings, log }: Pick<Services, 'settings' | 'log'>): void {
  for (const [first, second] of PAIRS) {
    if (!settings[first] !== !settings[second]) {
      throw new SetupError(`Set both ${first} and ${second}, or neither.`);
    }
  }
  if (isTestKey(settings.TOSS_CLIENT_KEY) !== isTestKey(settings.TOSS_SECRET_KEY)) {
    throw new SetupError(
      'One of TOSS_CLIENT_KEY and TOSS_SECRET_KEY is a test key and the other is live: use one pair.',
    );
  }
  if (isTestKey(settings.TOSS_CLIENT_KEY)) {
    log.warn('Toss Payments has test keys: cards confirm bookings, but no money is taken');
  }
  if (!transferAccount(settings) && !tossSettings(settings)) {
    log.warn('Guests have no way to pay: set BANK_NAME and BANK_ACCOUNT_NO, or the Toss keys');
  }
}
