import type { Settings } from '../../platform';

export const STAND_IN_PATH = '/demo/toss';
export const STAND_IN_SECRET_KEY = 'test_sk_demo';
/** Nobody trying out the demo's time-out should sit through a whole minute. */
const STAND_IN_TIMEOUT_MS = 5000;
const MIN_CARD_AMOUNT = 100;

export interface TossSettings {
  clientKey: string;
  secretKey: string;
  apiUrl: string;
  sdkUrl: string;
  timeoutMs: number;
}

/** The configured shop, else the stand-in in demo mode, else null: no cards. */
export function tossSettings(settings: Settings): TossSettings | null {
  const {
    TOSS_CLIENT_KEY: clientKey,
    TOSS_SECRET_KEY: secretKey,
    TOSS_TIMEOUT_MS: timeoutMs,
  } = settings;
  if (clientKey && secretKey) {
    return {
      clientKey,
      secretKey,
      apiUrl: settings.TOSS_API_URL,
      sdkUrl: settings.TOSS_SDK_URL,
      timeoutMs,
    };
  }
  if (settings.WORKATION_MODE !== 'demo') return null;
  return {
    clientKey: 'test_ck_demo',
    secretKey: STAND_IN_SECRET_KEY,
    apiUrl: `http://127.0.0.1:${settings.PORT}${STAND_IN_PATH}`,
    sdkUrl: `${STAND_IN_PATH}/v2/standard`,
    timeoutMs: Math.min(timeoutMs, STAND_IN_TIMEOUT_MS),
  };
}

export const isTestKey = (key = ''): boolean => key.startsWith('test_');

export function takesCard(settings: Settings, amount: number): boolean {
  return tossSettings(settings) !== null && amount >= MIN_CARD_AMOUNT;
}
