import { z } from 'zod';

const baseUrl = (standard: string) =>
  z
    .url({ protocol: /^https?$/ })
    .overwrite((url) => url.replace(/\/+$/, ''))
    .default(standard);

/** A provider is offered once it has a client id and a secret. */
export const signInSettings = {
  KAKAO_CLIENT_ID: z.string().optional(),
  KAKAO_CLIENT_SECRET: z.string().optional(),
  /** Lets withdrawal unlink a member whose own Kakao token has expired. */
  KAKAO_ADMIN_KEY: z.string().optional(),
  KAKAO_AUTH_URL: baseUrl('https://kauth.kakao.com'),
  KAKAO_API_URL: baseUrl('https://kapi.kakao.com'),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_AUTH_URL: baseUrl('https://accounts.google.com'),
  GOOGLE_API_URL: baseUrl('https://oauth2.googleapis.com'),
  NAVER_CLIENT_ID: z.string().optional(),
  NAVER_CLIENT_SECRET: z.string().optional(),
  NAVER_AUTH_URL: baseUrl('https://nid.naver.com'),
  NAVER_API_URL: baseUrl('https://openapi.naver.com'),
};
