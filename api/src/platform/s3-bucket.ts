import { AwsClient } from 'aws4fetch';
import { Outage } from './outage';

/** How long the service may take to begin its answer. A download then takes as long as it needs. */
const ANSWER_TIMEOUT_MS = 30_000;
/** Of a 5xx or 429, over a second or so: a busy service fails in bursts. */
const RETRIES = 5;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export interface S3Settings {
  /** The bucket's own address, in path or virtual-host style. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

type Call<Result> = (
  method: string,
  key: string,
  query?: Record<string, string>,
  body?: Buffer,
) => Promise<Result>;

export interface Bucket {
  /** Throws unless the call succeeded. */
  send: Call<Response>;
  /** Like `send`, but null when the key is missing. */
  find: Call<Response | null>;
  text: Call<string>;
}

export class S3Error extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
  ) {
    super(`The S3 service answered ${status} ${code}`);
  }
}

/** The text of each `<tag>`. S3's replies are flat enough to need no parser. */
export function xmlValues(xml: string, tag: string): string[] {
  return [...xml.matchAll(new RegExp(`<${tag}>([^<]+)</${tag}>`, 'g'))].map(([, text = '']) =>
    text.replace(
      /&(?:#(\d+)|(\w+));/g,
      (_, code: string, name: string) => ENTITIES[name] ?? String.fromCodePoint(Number(code)),
    ),
  );
}

function pathOf(key: string): string {
  const segments = key.split('/');
  if (segments.some((part) => part === '.' || part === '..'))
    throw new Error(`Bad file key: ${key}`);
  return segments.map(encodeURIComponent).join('/');
}

export function connectToBucket({ url, ...account }: S3Settings): Bucket {
  const client = new AwsClient({ ...account, service: 's3', retries: RETRIES });
  const root = url.replace(/\/*$/, '/');

  const send: Bucket['send'] = async (method, key, query, body) => {
    const address = new URL(root + pathOf(key));
    address.search = new URLSearchParams(query).toString();
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), ANSWER_TIMEOUT_MS);
    // A compressed reply would have no usable length.
    const headers = { 'Accept-Encoding': 'identity' };
    const response = await client
      .fetch(address, { method, headers, body: body as BodyInit, signal: abort.signal })
      .catch((cause: unknown) => {
        throw new Outage('The S3 service cannot be reached', { cause });
      })
      .finally(() => clearTimeout(timer));
    if (response.ok) return response;
    const error = new S3Error(response.status, xmlValues(await response.text(), 'Code')[0] ?? '');
    throw response.status >= 500 ? new Outage('The S3 service failed', { cause: error }) : error;
  };

  return {
    send,
    find: (...call) =>
      send(...call).catch((error: unknown) => {
        if (error instanceof S3Error && error.status === 404) return null;
        throw error;
      }),
    async text(...call) {
      const xml = await (await send(...call)).text();
      // Completing an upload can fail after its status of 200 has been sent.
      if (xml.includes('<Error>')) throw new S3Error(200, xmlValues(xml, 'Code')[0] ?? '');
      return xml;
    },
  };
}
