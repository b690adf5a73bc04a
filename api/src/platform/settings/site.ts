import { z } from 'zod';

/** What the footer, the legal pages and the map show. The defaults are plainly a demo's. */
export const siteSettings = {
  OPERATOR_NAME: z.string().default('워케이션 데모 (가상의 회사)'),
  OPERATOR_REPRESENTATIVE: z.string().default('데모 대표'),
  OPERATOR_ADDRESS: z.string().default('서울특별시 가상구 예시로 1'),
  OPERATOR_PHONE: z.string().default('02-000-0000'),
  OPERATOR_EMAIL: z.string().default('help@example.com'),
  OPERATOR_BUSINESS_NO: z.string().default('000-00-00000'),
  OPERATOR_MAIL_ORDER_NO: z.string().default('제0000-가상-0000호'),
  OPERATOR_HOSTING: z.string().default('자체 호스팅'),
  KAKAO_MAP_KEY: z.string().optional(),
  KAKAO_MAP_SDK_URL: z.url().default('https://dapi.kakao.com/v2/maps/sdk.js'),
  MAP_TILE_URL: z.string().default('https://tile.openstreetmap.org/{z}/{x}/{y}.png'),
};
