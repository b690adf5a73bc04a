import { z } from 'zod';
import { defineContract } from './define';
import { instant } from './fields';

const demoLogin = z.object({
  label: z.string(),
  /** What this role finds. */
  hint: z.string(),
  userId: z.string(),
  userPwd: z.string(),
  /** The page on which its day begins. */
  path: z.string(),
});

export type DemoLogin = z.infer<typeof demoLogin>;

export const site = z.object({
  demo: z.boolean(),
  /** The accounts that anyone may try. Only a demo has them. */
  demoLogins: z.array(demoLogin).optional(),
  /** The server's clock, which decides what "today" is. */
  now: instant,
  operator: z.object({
    name: z.string(),
    representative: z.string(),
    address: z.string(),
    phone: z.string(),
    email: z.string(),
    businessNo: z.string(),
    mailOrderNo: z.string(),
    hosting: z.string(),
  }),
  map: z.object({ kakaoKey: z.string().nullable(), kakaoSdkUrl: z.string(), tileUrl: z.string() }),
});

export type Site = z.infer<typeof site>;

export const siteContract = defineContract({
  'GET /api/site': { summary: 'Public settings of this site', access: 'public', reply: site },
});
