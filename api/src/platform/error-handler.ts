import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { ErrorCode } from '@workation/shared/errors';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { discardUnreadBody } from './http/unread-body';
import { LIMITS } from './limits';
import { isOutage } from './outage';
import { Refusal } from './refusal';

const JSON_TYPE = 'application/json; charset=utf-8';
const OUTAGE_RETRY_SECONDS = 5;
/** PostgreSQL's codes for a NUL in text and in JSON. Only a request can have brought one. */
const UNSTORABLE_TEXT = ['22021', '22P05'];
/** What our own triggers raise, with a refusal's code as the message. */
const REFUSED_BY_TRIGGER = 'WK001';
/** Set for a file that then could not be sent. */
const FILE_HEADERS = ['Content-Disposition', 'Content-Encoding', 'Content-Length', 'ETag'];

function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { statusCode = 500, code = '' } = Object(error) as { statusCode?: number; code?: string };
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    const limit = `${LIMITS.bodyBytes / 1024 / 1024}MB`;
    return new Refusal('COMMON-0006', `요청이 너무 큽니다. ${limit} 이하로 줄여서 보내 주세요.`);
  }
  if (statusCode === 413 || statusCode === 414) return new Refusal('COMMON-0006');
  if (statusCode < 500) return new Refusal('COMMON-0008');
  if (code === REFUSED_BY_TRIGGER) return new Refusal((error as Error).message as ErrorCode);
  if (UNSTORABLE_TEXT.includes(code)) {
    return new Refusal('COMMON-0002', '입력한 내용에 쓸 수 없는 문자가 들어 있습니다.');
  }
  if (!isOutage(error)) return new Refusal('COMMON-0001');
  return new Refusal('COMMON-0007', undefined, { retryAfter: OUTAGE_RETRY_SECONDS });
}

export async function sendError(
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const { status, code, message, details } = toRefusal(error);
  if (status >= 500) request.log.error({ err: error }, 'request failed');
  await discardUnreadBody(request, reply);
  for (const name of FILE_HEADERS) reply.removeHeader(name);
  if (typeof details?.retryAfter === 'number') reply.header('Retry-After', details.retryAfter);
  await reply
    .code(status)
    .header('Message', code)
    .header('Cache-Control', 'no-store')
    .type(JSON_TYPE)
    .send({ errorCode: code, message, details });
}

/** Answers bytes that never became a request, such as headers past Node's limit. */
export function refuseUnreadable(error: NodeJS.ErrnoException, socket: Socket): void {
  const isOverflow = error.code === 'HPE_HEADER_OVERFLOW';
  const { status, code, message } = new Refusal(isOverflow ? 'COMMON-0006' : 'COMMON-0008');
  const body = JSON.stringify({ errorCode: code, message });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    `Content-Type: ${JSON_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    `Message: ${code}`,
    'Connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}
