import type { IncomingMessage } from 'node:http';
import { refusal } from '../refuse';

export const MEGABYTE = 1024 * 1024;
export const MAX_UPLOAD_BYTES = 32 * MEGABYTE;

/** The request's body. The connection stays open on a refusal, so that the reply arrives. */
export async function readUpload(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += (chunk as Buffer).length;
      if (size > MAX_UPLOAD_BYTES) break;
      chunks.push(chunk as Buffer);
    }
  } catch {
    throw refusal(
      'RELEASE-0004',
      '배포 파일을 받는 도중에 연결이 끊겼습니다.',
      'The connection broke during the upload: try again.',
    );
  }
  if (size <= MAX_UPLOAD_BYTES) return Buffer.concat(chunks);
  request.resume();
  const limit = `${MAX_UPLOAD_BYTES / MEGABYTE}MB`;
  throw refusal(
    'RELEASE-0005',
    `배포 파일은 압축해서 ${limit}까지 올릴 수 있습니다.`,
    `An upload may be ${limit} compressed: make the build smaller.`,
  );
}
