import { encodePath } from '@workation/shared/client/encode';
import type { ApiName, Reply, RequestOf, RequestParts } from '@workation/shared/client/types';
import { type ErrorReply, refusalOf } from './refusals';
import { ReleaseError } from './release-error';

const REPLY_TIMEOUT_MS = 300_000;

export interface SiteOptions {
  url: string;
}

export interface SiteClient {
  call<Name extends ApiName>(
    name: Name,
    request: RequestOf<Name>,
    archive?: Buffer,
  ): Promise<Reply<Name>>;
  /** The OpenAPI document that the site is serving. */
  apiDocument(): Promise<unknown>;
}

export function siteOrigin({ url }: SiteOptions): string {
  if (URL.canParse(url) && /^https?:\/\//.test(url)) return new URL(url).origin;
  throw new ReleaseError('--url must be an address such as https://workation.example.com.');
}

function readToken(): string {
  const token = process.env.RELEASE_TOKEN?.trim();
  if (!token)
    throw new ReleaseError("Set RELEASE_TOKEN to the site's release token, or your team's.");
  if (/[^ -~]/.test(token))
    throw new ReleaseError('RELEASE_TOKEN must be plain ASCII on one line.');
  return token;
}

export function connect(options: SiteOptions): SiteClient {
  const origin = siteOrigin(options);
  const authorization = `Bearer ${readToken()}`;

  async function send(path: string, init: RequestInit): Promise<unknown> {
    const signal = AbortSignal.timeout(REPLY_TIMEOUT_MS);
    const response = await fetch(origin + path, { ...init, signal, redirect: 'manual' }).catch(
      () => {
        throw new ReleaseError(
          `${origin} did not answer: check --url, and that the site is running.`,
        );
      },
    );
    const reply = (await response.json().catch(() => null)) as ErrorReply | null;
    if (response.ok && reply) return reply;
    if (reply?.errorCode) throw refusalOf(reply);
    throw new ReleaseError(
      `${origin} answered ${response.status}, but not as a workation site: check --url and any proxy.`,
    );
  }

  return {
    async call(name, request, archive) {
      const { body } = request as RequestParts;
      const headers = new Headers({ authorization });
      if (archive || body)
        headers.set('Content-Type', archive ? 'application/gzip' : 'application/json');
      const content = archive ? new Uint8Array(archive) : JSON.stringify(body);
      const init = { method: name.split(' ')[0], headers, body: content };
      return (await send(encodePath(name, request as RequestParts), init)) as never;
    },
    apiDocument: () => send('/api/docs/json', {}),
  };
}
