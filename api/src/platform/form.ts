import { randomUUID } from 'node:crypto';
import type { MultipartFile } from '@fastify/multipart';
import type { FileLimits } from '@workation/shared/contracts/define';
import { cleanText } from '@workation/shared/rules/text';
import type { FastifyRequest } from 'fastify';
import type { FileStore } from './file-store';
import { Refusal } from './refusal';

const FIELD_LIMITS = { fields: 200, fieldSize: 100_000 };
const MAX_NAME_LENGTH = 200;
const MEGABYTE = 1024 * 1024;

/** A file that has been streamed to the store. It is deleted again if the request fails. */
export interface Upload {
  key: string;
  name: string;
  size: number;
}

async function store(
  part: MultipartFile,
  limits: FileLimits,
  files: FileStore,
  uploads: Upload[],
): Promise<void> {
  if (uploads.length >= limits.maxCount) {
    throw new Refusal('FILE-0002', `파일은 ${limits.maxCount}개까지 올릴 수 있습니다.`);
  }
  const name = cleanText(part.filename).slice(-MAX_NAME_LENGTH);
  const upload = { key: `uploads/${randomUUID()}`, name, size: 0 };
  uploads.push(upload);
  await files.put(upload.key, part.file);
  upload.size = part.file.bytesRead;
  if (part.file.truncated) {
    const limit = `${limits.maxBytes / MEGABYTE}MB`;
    throw new Refusal('FILE-0001', `'${name}' 파일이 너무 큽니다. ${limit}까지 올릴 수 있습니다.`);
  }
}

/** Reads a form's fields. Files go to the store and into `uploads`, even when this throws. */
export async function readForm(
  request: FastifyRequest,
  limits: FileLimits | undefined,
  files: FileStore,
  uploads: Upload[],
): Promise<unknown> {
  if (!request.isMultipart()) return request.body ?? {};

  const fields = new Map<string, unknown>();
  const parts = request.parts({ limits: { ...FIELD_LIMITS, fileSize: limits?.maxBytes ?? 1 } });
  for await (const part of parts) {
    if (part.type === 'field') {
      if (part.valueTruncated) throw new Refusal('COMMON-0006');
      const earlier = fields.get(part.fieldname);
      fields.set(part.fieldname, earlier === undefined ? part.value : [earlier, part.value].flat());
    } else if (limits && part.filename) {
      await store(part, limits, files, uploads);
    } else {
      // An empty file input arrives as a file with no name.
      part.file.resume();
    }
  }
  return Object.fromEntries(fields);
}
