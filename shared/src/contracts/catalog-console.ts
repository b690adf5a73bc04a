import { z } from 'zod';
import { PHOTO_MAX_BYTES } from '../rules/photos';
import { blocksContract } from './catalog-console/blocks';
import {
  managedPackage,
  managedPackageRow,
  uploadedPhoto,
} from './catalog-console/managed-package';
import { packageInput } from './catalog-console/package-input';
import { stockContract } from './catalog-console/stock';
import { packageDetail } from './catalog/packages';
import { defineContract } from './define';
import {
  idParams,
  messageReply,
  optionalText,
  pageOf,
  pageQuery,
  seenVersion,
  wholeNumber,
} from './fields';

export type * from './catalog-console/managed-package';
export type * from './catalog-console/package-input';
export type * from './catalog-console/stock';

const packageFilter = z.object({
  keyword: optionalText('검색어', 80).optional(),
  status: z.enum(['DRAFT', 'PUBLISHED', 'RETIRED'], '판매 상태가 올바르지 않습니다.').optional(),
  featured: z.literal('true', '홈 추천 조건이 올바르지 않습니다.').optional(),
  ...pageQuery(10, 100),
});

const seenQuery = z.object({ version: seenVersion });

export type PackageFilter = z.output<typeof packageFilter>;

/** What a save leaves under its idempotency key, and `COMMON-0011` gives as `details.saved`. */
export interface PackageReceipt {
  id: number;
  version: number;
  /** The id of each new business and option, under the negative one that it was sent with. */
  rowIds: Record<number, number | undefined>;
}

export const catalogConsoleContract = defineContract({
  'GET /api/console/packages': {
    summary: "The host's packages, or everyone's for an operator, newest first",
    access: ['HOST'],
    query: packageFilter,
    reply: pageOf(managedPackageRow),
  },
  'POST /api/console/packages': {
    summary: 'Create a draft package',
    access: ['HOST'],
    once: true,
    body: packageInput,
    reply: managedPackage,
  },
  'GET /api/console/packages/{id}': {
    summary: 'A package as its editor needs it',
    access: ['HOST'],
    params: idParams,
    reply: managedPackage,
  },
  'PUT /api/console/packages/{id}': {
    summary: "Replace a package's content; 409 unless `version` is the saved one",
    access: ['HOST'],
    params: idParams,
    once: true,
    body: z.object({
      version: wholeNumber(1, 1_000_000_000, '수정 번호가 올바르지 않습니다.'),
      content: packageInput,
    }),
    reply: managedPackage,
  },
  'DELETE /api/console/packages/{id}': {
    summary: 'Delete a package that was never on sale',
    access: ['HOST'],
    params: idParams,
    query: seenQuery,
    once: true,
    reply: messageReply,
  },
  'GET /api/console/packages/{id}/preview': {
    summary: 'A package of any status as a guest would see it',
    access: ['HOST'],
    params: idParams,
    reply: packageDetail,
  },
  'POST /api/console/packages/{id}/publish': {
    summary: 'Put a package on sale',
    access: ['HOST'],
    params: idParams,
    query: seenQuery,
    once: true,
    reply: managedPackage,
  },
  'POST /api/console/packages/{id}/retire': {
    summary: 'Take a package off sale; its bookings stand',
    access: ['HOST'],
    params: idParams,
    once: true,
    reply: managedPackage,
  },
  'PUT /api/console/packages/{id}/featured': {
    summary: 'Pick a package for the home page, or take it off',
    access: ['OPERATOR'],
    params: idParams,
    once: true,
    body: z.object({ featured: z.boolean('홈 추천 여부가 올바르지 않습니다.') }),
    reply: messageReply,
  },
  'GET /api/console/package-hosts': {
    summary: 'The members who may lead a package',
    access: ['OPERATOR'],
    reply: z.array(
      z.object({ id: z.number().int(), name: z.string(), email: z.string().nullable() }),
    ),
  },
  'POST /api/console/photos': {
    summary: 'Upload one photo; it is kept once a saved package names its key',
    access: ['HOST'],
    once: true,
    files: { maxCount: 1, maxBytes: PHOTO_MAX_BYTES },
    rateLimit: { max: 120, windowSeconds: 60 },
    reply: uploadedPhoto,
  },
  ...stockContract,
  ...blocksContract,
});
