import { once } from 'node:events';
import { type IncomingMessage, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

type Answer = [status: number, body?: string | Buffer];

export interface StrictS3 {
  url: string;
  /** So many of the next requests get a 500. */
  failuresLeft: number;
  close(): void;
}

const refusal = (status: number, code: string): Answer => [
  status,
  `<Error><Code>${code}</Code></Error>`,
];

/**
 * One bucket in Seoul, at `bucketPath`, that refuses what any of AWS, R2 and GCS refuses. SeaweedFS,
 * on which the drills run, lets all of it pass.
 */
export async function startStrictS3(bucketPath: string): Promise<StrictS3> {
  const files = new Map<string, Buffer>();
  const parts: Buffer[] = [];
  let exists = false;

  function onBucket({ method }: IncomingMessage, body: Buffer): Answer {
    if (method === 'PUT') {
      exists = body.includes('<LocationConstraint>ap-northeast-2<');
      return exists ? [200] : refusal(400, 'IllegalLocationConstraintException');
    }
    const listed = [...files.keys()].map((key) => `<Contents><Key>${key}</Key></Contents>`);
    return exists ? [200, `<ListBucketResult>${listed.join('')}</ListBucketResult>`] : [404];
  }

  function onUpload({ method }: IncomingMessage, key: string, body: Buffer): Answer {
    if (method === 'PUT') {
      parts.push(body);
      return [200];
    }
    const all = parts.splice(0);
    if (method === 'DELETE') return [204];
    const sizes = new Set(all.slice(0, -1).map(({ length }) => length));
    if (sizes.size > 1) return refusal(400, 'InvalidPart');
    files.set(key, Buffer.concat(all));
    return [200, '<CompleteMultipartUploadResult></CompleteMultipartUploadResult>'];
  }

  function answer(request: IncomingMessage, body: Buffer): Answer {
    const { method, headers } = request;
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://s3');
    if (service.failuresLeft-- > 0) return refusal(500, 'InternalError');
    // GCS's front end rewrites this header before the signature is checked.
    if (headers.authorization?.includes('accept-encoding'))
      return refusal(403, 'SignatureDoesNotMatch');
    if (headers['x-amz-sdk-checksum-algorithm']) return refusal(501, 'NotImplemented');
    if (!pathname.startsWith(bucketPath)) return refusal(404, 'NoSuchBucket');

    const key = pathname.slice(bucketPath.length + 1);
    if (!key) return onBucket(request, body);
    if (searchParams.has('uploads')) return [200, '<Result><UploadId>1</UploadId></Result>'];
    if (searchParams.has('uploadId')) return onUpload(request, key, body);
    if (method === 'PUT') files.set(key, body);
    if (method === 'DELETE') files.delete(key);
    if (method !== 'GET') return [200];
    return files.has(key) ? [200, files.get(key)] : refusal(404, 'NoSuchKey');
  }

  const server = createServer((request, reply) => {
    void buffer(request).then((received) => {
      const [status, body = ''] = answer(request, received);
      reply.writeHead(status, { ETag: '"1"', 'Content-Length': Buffer.byteLength(body) }).end(body);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const service = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${bucketPath}`,
    failuresLeft: 0,
    close: () => server.close().closeAllConnections(),
  };
  return service;
}
