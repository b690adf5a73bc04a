import { z } from 'zod';

/** Toss has two key families, and the widget family (`gck`, `gsk`) cannot open the card window. */
const tossKey = (family: string) =>
  z
    .string()
    .regex(
      new RegExp(`^(test|live)_${family}_`),
      `a key that starts with test_${family}_ or live_${family}_`,
    )
    .optional();

export const paymentSettings = {
  /** The account that members transfer to. Only demo mode has one by default. */
  BANK_NAME: z.string().optional(),
  BANK_ACCOUNT_NO: z.string().optional(),
  BANK_ACCOUNT_HOLDER: z.string().optional(),
  /** Cards are offered when both keys are set. Without them demo mode uses its stand-in. */
  TOSS_CLIENT_KEY: tossKey('ck'),
  TOSS_SECRET_KEY: tossKey('sk'),
  TOSS_API_URL: z.url().default('https://api.tosspayments.com'),
  TOSS_SDK_URL: z.url().default('https://js.tosspayments.com/v2/standard'),
  TOSS_TIMEOUT_MS: z.coerce.number().int().min(100).max(120_000).default(60_000),
};
