import { z } from 'zod';
import { defineContract } from '../define';
import { CHECKS_SECRET } from './fields';

const params = z.object({ provider: z.enum(['kakao', 'google', 'naver'], 'COMMON-0004') });

export type ProviderId = z.infer<typeof params>['provider'];

export const socialContract = defineContract({
  'GET /api/auth/providers': {
    summary: 'The sign-in providers on offer, and the address that starts each',
    access: 'public',
    reply: z.array(z.object({ provider: z.string(), url: z.string() })),
  },
  'GET /api/auth/{provider}/start': {
    summary: "Redirect to the provider's authorize page",
    access: 'public',
    params,
    query: z.object({ next: z.string().optional() }),
    reply: 'raw',
  },
  'GET /api/auth/{provider}/callback': {
    summary: 'Finish a social login; redirects to /login/success?token= or /login?error=',
    access: 'public',
    params,
    query: z.object({
      code: z.string().optional(),
      state: z.string().optional(),
      error: z.string().optional(),
    }),
    reply: 'raw',
    rateLimit: CHECKS_SECRET,
  },
});
