import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Multipart, MultipartFile } from '@fastify/multipart';
import type { FileLimits } from '@workation/shared/contracts/define';
import { cleanText } from '@workation/shared/rules/text';
import type { FastifyRequest } from 'fastify';
import type { FileStore } from './file-store';
import { LIMITS } from './limits';
import { Refusal } from './refusal';

const MAX_NAME_LENGTH = 200;
const MEGABYTE = 1024 * 1024;

/** A file that has been streamed to the store. It is deleted again if the request fails. */
export interface Upload {
  key: string;
  name: string;
  size: number;
}

/** What goes wrong while reading a form is the sender's doing, unlike a failure to store it. */
function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return (error as { statusCode?: number }).statusCode === 413
    ? new Refusal('COMMON-0006', `한 번에 ${LIMITS.formFields}개 항목까지 보낼 수 있습니다.`)
    : new Refusal('COMMON-0008', '보낸 내용이 중간에 끊겼거나 형식이 올바르지 않습니다.');
}

async function* partsOf(request: FastifyRequest, fileSize: number): AsyncGenerator<Multipart> {
  try {
    const { formFields: fields, formFieldBytes: fieldSize } = LIMITS;
    yield* request.parts({ limits: { fields, fieldSize, fileSize } });
  } catch (error) {
    throw asRefusal(error);
  }
}

/** Ends with a refusal at the first byte past the limit, so that the store keeps nothing. */
async function* bytesOf({ file }: MultipartFile, tooLarge: () => Refusal): AsyncGenerator<Buffer> {
  if (file.truncated) throw tooLarge();
  file.once('limit', () => file.destroy(tooLarge()));
  try {
    yield* file;
  } catch (error) {
    throw asRefusal(error);
  }
}

async function store(
  part: MultipartFile,
  { maxCount, maxBytes }: FileLimits,
  files: FileStore,
  uploads: Upload[],
): Promise<void> {
  if (uploads.length >= maxCount) {
    throw new Refusal('FILE-0002', `파일은 ${maxCount}개까지 올릴 수 있습니다.`);
  }
  const name = [...cleanText(part.filename)].slice(-MAX_NAME_LENGTH).join('');
  const limit = `${maxBytes / MEGABYTE}MB`;
  const tooLarge = (): Refusal =>
    new Refusal('FILE-0001', `'${name}' 파일이 너무 큽니다. ${limit}까지 올릴 수 있습니다.`);
  const upload = { key: `uploads/${randomUUID()}`, name, size: 0 };
  uploads.push(upload);
  await files.put(upload.key, Readable.from(bytesOf(part, tooLarge), { objectMode: false }));
  upload.size = part.file.bytesRead;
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
  for await (const part of partsOf(request, limits?.maxBytes ?? 1)) {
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
