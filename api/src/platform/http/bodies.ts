import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';

function isTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length && depth <= LIMITS.jsonDepth; at++) {
    const mark = json[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += mark === '\\' ? 1 : 0;
    else if (mark === '[' || mark === '{') depth++;
    else if (mark === ']' || mark === '}') depth--;
  }
  return depth > LIMITS.jsonDepth;
}

export async function acceptBodies(app: FastifyInstance): Promise<void> {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => {
      // Clients label bodiless requests as JSON, which the stock parser refuses.
      if (body === '') return done(null, undefined);
      if (!isTooDeep(body)) return parseJson(request, body, done);
      done(new Refusal('COMMON-0008', `요청은 ${LIMITS.jsonDepth}단계까지만 중첩할 수 있습니다.`));
    },
  );
  await app.register(formbody);
  await app.register(multipart, { throwFileSizeLimit: false });
}
