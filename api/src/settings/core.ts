import { z } from 'zod';

export const coreSettings = {
  WORKATION_MODE: z.enum(['demo', 'production']).default('demo'),
  PORT: z.coerce.number().int().min(1).max(65_535).default(3000),
  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: z.string().optional(),
  PUBLIC_URL: z.string().optional(),
  /** Where browsers send API calls, when that is not the page's own origin. */
  API_ORIGIN: z.string().optional(),
  RELEASE_TOKEN: z.string().optional(),
  RATE_LIMIT: z.enum(['on', 'off']).default('on'),
};
