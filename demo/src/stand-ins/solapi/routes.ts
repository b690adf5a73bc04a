import { createHmac } from 'node:crypto';
import { SOLAPI_STAND_IN, SOLAPI_STAND_IN_PATH } from '@workation/api/members';
import type { Services } from '@workation/api/platform';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { dealWith, wireMessage } from './dealer';

const MAX_SKEW_MS = 15 * 60_000;
const AUTHORIZATION = /^HMAC-SHA256 apiKey=(\S+), date=(\S+), salt=(\S{12,64}), signature=(\w+)$/;
const INVALID = { errorCode: 'ValidationError', errorMessage: '요청 형식이 올바르지 않습니다.' };

const sendBody = z.object({ messages: z.array(wireMessage).min(1).max(100) });
const listQuery = z.object({
  to: z.string().regex(/^\d+$/),
  limit: z.coerce.number().int().min(1).max(500).default(20),
});

const credentialsOf = ({ headers }: FastifyRequest): string[] =>
  AUTHORIZATION.exec(headers.authorization ?? '')?.slice(1) ?? [];

async function whyUnauthorised({ db }: Services, request: FastifyRequest): Promise<string | null> {
  const [apiKey, date = '', salt = '', signature = ''] = credentialsOf(request);
  if (apiKey !== SOLAPI_STAND_IN.apiKey) return 'InvalidAPIKey';
  const genuine = createHmac('sha256', SOLAPI_STAND_IN.apiSecret)
    .update(date + salt)
    .digest('hex');
  if (signature !== genuine) return 'SignatureDoesNotMatch';
  if (!(Math.abs(Date.parse(date) - Date.now()) <= MAX_SKEW_MS)) return 'RequestTimeTooSkewed';
  const used = db.selectFrom('demoMessages').select('id').where('signature', '=', signature);
  return (await used.executeTakeFirst()) ? 'DuplicatedSignature' : null;
}

function serveApi(app: FastifyInstance, services: Services): void {
  const { db, clock } = services;

  app.addHook('preHandler', async (request, reply) => {
    const errorCode = await whyUnauthorised(services, request);
    if (errorCode) await reply.code(403).send({ errorCode, errorMessage: '인증에 실패했습니다.' });
  });

  app.post('/messages/v4/send-many/detail', async (request, reply) => {
    const { data } = sendBody.safeParse(request.body);
    if (!data) return reply.code(400).send(INVALID);

    const messageList = [];
    const failedMessageList = [];
    for (const message of data.messages) {
      const { to, customFields } = message;
      const { refusal, ...fate } = dealWith(message);
      const { id } = await db
        .insertInto('demoMessages')
        .values({
          ...fate,
          recipient: to,
          customFields: JSON.stringify(customFields),
          signature: credentialsOf(request).at(-1) ?? '',
          receivedAt: clock.now(),
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      const about = { to, messageId: `M${id}`, customFields };
      if (refusal)
        failedMessageList.push({ ...about, statusCode: fate.statusCode, statusMessage: refusal });
      else messageList.push({ ...about, statusCode: '2000', statusMessage: '정상 접수' });
    }
    const count = { total: data.messages.length, registeredFailed: failedMessageList.length };
    return { groupInfo: { count }, failedMessageList, messageList };
  });

  app.get('/messages/v4/list', async (request, reply) => {
    const { data } = listQuery.safeParse(request.query);
    if (!data) return reply.code(400).send(INVALID);
    const rows = await db
      .selectFrom('demoMessages')
      .select(['id', 'recipient as to', 'text', 'statusCode', 'customFields'])
      .where('recipient', '=', data.to)
      .orderBy('id', 'desc')
      .limit(data.limit)
      .execute();
    const byId = rows.map(({ id, ...row }) => [`M${id}`, { messageId: `M${id}`, ...row }]);
    return { limit: data.limit, messageList: Object.fromEntries(byId) };
  });
}

/** The HTTP API of Solapi, as far as this site uses it. */
export async function solapiStandIn(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(async (solapi) => serveApi(solapi, services), {
    prefix: SOLAPI_STAND_IN_PATH,
  });
}
