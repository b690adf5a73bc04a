import { z } from 'zod';
import { defineContract } from './define';
import { messageReply } from './fields';

export const user = z.object({
  name: z.string(),
  userId: z.string(),
  userRole: z.string(),
  profileImageUrl: z.string().nullable(),
});

export type User = z.infer<typeof user>;

export const authContract = defineContract({
  'GET /api/auth/userInfo': { summary: 'The logged-in user', reply: user },
  'POST /api/auth/logout': { summary: 'End this session', access: 'public', reply: messageReply },
});
