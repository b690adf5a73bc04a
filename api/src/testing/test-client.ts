import { encodeBody, encodePath, toPairs } from '@workation/shared/client/encode';
import type { RequestParts } from '@workation/shared/client/types';

export interface TestReply {
  status: number;
  headers: Headers;
  bytes: Buffer;
  /** Parsed when the reply is JSON, else its text. */
  body: unknown;
}

export interface TestRequest extends RequestParts {
  /** Sent as it is, in place of `body`, `form` and `files`. */
  rawBody?: { type: string; content: BodyInit };
}

export interface TestClient {
  /** Calls an operation as the browser's client would, whatever the outcome. */
  call(name: string, request?: TestRequest): Promise<TestReply>;
  /** The reply's body; throws unless the call succeeded. */
  ok(name: string, request?: TestRequest): Promise<unknown>;
}

export function createTestClient(origin: string, accessToken?: string): TestClient {
  const call: TestClient['call'] = async (name, request = {}) => {
    const body = request.rawBody?.content ?? encodeBody(request);
    const headers = new Headers(toPairs(request.headers));
    if (accessToken) headers.set('Authorization', `Bearer ${accessToken}`);
    if (request.rawBody) headers.set('Content-Type', request.rawBody.type);
    else if (typeof body === 'string') headers.set('Content-Type', 'application/json');
    const init = { method: name.split(' ')[0], headers, body, redirect: 'manual' } as const;
    const response = await fetch(origin + encodePath(name, request), init);
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('Content-Type')?.includes('json');
    const text = bytes.toString();
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      body: isJson ? JSON.parse(text) : text,
    };
  };
  return {
    call,
    async ok(name, request) {
      const { status, body } = await call(name, request);
      if (status !== 200) throw new Error(`${name} answered ${status}: ${JSON.stringify(body)}`);
      return body;
    },
  };
}
