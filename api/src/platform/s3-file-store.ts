import type { Readable } from 'node:stream';
import type { S3ServiceException } from '@aws-sdk/client-s3';
import type { FileStore } from './file-store';
import { Outage } from './outage';

/** A slow download keeps its socket, so their number is not limited. */
const AGENT = { keepAlive: true, maxSockets: Infinity };
const TRANSPORT = {
  connectionTimeout: 5000,
  socketTimeout: 20_000,
  httpAgent: AGENT,
  httpsAgent: AGENT,
};
/** A busy service fails in bursts. */
const ATTEMPTS = 5;

export interface S3Settings {
  /** The bucket's own address, in path or virtual-host style. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

const statusOf = (error: unknown): number | undefined =>
  (error as Partial<S3ServiceException>).$metadata?.httpStatusCode;

/** What did not come from the service, such as an upload's own refusal, is left as it is. */
function explain(cause: unknown): never {
  if (!('$metadata' in Object(cause))) throw cause;
  const status = statusOf(cause);
  if (status === undefined) throw new Outage('The S3 service cannot be reached', { cause });
  const message = `The S3 service answered ${status} ${(cause as Error).name}`;
  throw status >= 500 || status === 429
    ? new Outage(message, { cause })
    : new Error(message, { cause });
}

const unless =
  (status: number) =>
  (error: unknown): null =>
    statusOf(error) === status ? null : explain(error);

function checked(key: string): string {
  if (key.split('/').some((part) => part === '.' || part === '..')) {
    throw new Error(`Bad file key: ${key}`);
  }
  return key;
}

/** Proves the address and keys, and creates the bucket if it is missing. */
export async function openS3FileStore({
  url,
  region,
  ...credentials
}: S3Settings): Promise<FileStore> {
  // On Node 20 the SDK would write about its own future releases into our log.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  // Loaded on demand, so that a site without S3 does not carry it in memory.
  const { S3, paginateListObjectsV2 } = await import('@aws-sdk/client-s3');
  const { Upload } = await import('@aws-sdk/lib-storage');
  const client = new S3({
    region,
    credentials,
    bucketEndpoint: true,
    maxAttempts: ATTEMPTS,
    requestHandler: TRANSPORT,
    // R2 and GCS refuse the checksums that the SDK adds of its own accord.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
  });
  const Bucket = url.replace(/\/+$/, '');

  const exists = await client.headBucket({ Bucket }).catch(unless(404));
  // A 409 means that another process has just made it.
  if (!exists) await client.createBucket({ Bucket }).catch(unless(409));

  return {
    async put(key, Body) {
      const params = { Bucket, Key: checked(key), Body };
      // One part of 5 MB at a time is the most of a file that is held in memory.
      await new Upload({ client, params, queueSize: 1 }).done().catch(explain);
    },
    async get(key) {
      const found = await client.getObject({ Bucket, Key: checked(key) }).catch(unless(404));
      return found && { stream: found.Body as Readable, size: found.ContentLength ?? 0 };
    },
    async delete(key) {
      await client.deleteObject({ Bucket, Key: checked(key) }).catch(unless(404));
    },
    async list(Prefix) {
      const keys: string[] = [];
      try {
        for await (const { Contents = [] } of paginateListObjectsV2(
          { client },
          { Bucket, Prefix },
        )) {
          keys.push(...Contents.map(({ Key }) => Key ?? ''));
        }
      } catch (error) {
        explain(error);
      }
      return keys;
    },
  };
}
