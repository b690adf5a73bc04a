import { isPhone, normalizePhone } from '@workation/shared/rules/phone';
import { z } from 'zod';

const TEMPLATE_IDS = /^\s*\w+=[\w-]+\s*(,\s*\w+=[\w-]+\s*)*$/;

/** Phone messages go once the first three are set. Without them demo mode uses its stand-in. */
export const messageSettings = {
  SOLAPI_API_KEY: z.string().optional(),
  SOLAPI_API_SECRET: z.string().optional(),
  SOLAPI_SENDER: z
    .string()
    .refine(isPhone, 'a phone number such as 02-123-4567')
    .overwrite(normalizePhone)
    .optional(),
  /** The KakaoTalk channel. Without it, or without its template's id, a message goes as a text. */
  SOLAPI_PF_ID: z.string().optional(),
  SOLAPI_TEMPLATE_IDS: z
    .string()
    .regex(TEMPLATE_IDS, 'a list such as requested=KA01TP1,approved=KA01TP2')
    .transform((list): Record<string, string> =>
      Object.fromEntries(list.split(',').map((pair) => pair.trim().split('='))),
    )
    .default({}),
  SOLAPI_API_URL: z.url().default('https://api.solapi.com'),
  SOLAPI_TIMEOUT_MS: z.coerce.number().int().min(100).max(60_000).default(10_000),
};
