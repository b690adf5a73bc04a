import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { pino } from 'pino';
import { createBooking } from '../../bookings/bookings.fixture';
import { minutesLater, until } from '../../payments/payments.fixture';
import { startTestServer } from '../../testing/test-server';
import { untilSent, withPhone } from './phone.fixture';

const SECRET = 'test-secret';

let server, solapi;
/** What each send asked for, and what a test has the next sends do. */
let sends, behaviours;

const reply = (response, status, body) =>
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));

function take(send, response) {
  send.isTaken = true;
  reply(response, 200, { failedMessageList: [] });
}

async function play(request, response) {
  if (request.method === 'GET') {
    const taken = sends.filter(({ isTaken }) => isTaken);
    const messageList = Object.fromEntries(
      taken.map(({ customFields }, at) => [at, { customFields, statusCode: '2000' }]),
    );
    return reply(response, 200, { messageList });
  }
  const send = {
    ...(await json(request)).messages[0],
    authorization: request.headers.authorization,
  };
  sends.push(send);
  (behaviours.shift() ?? take)(send, response);
}

beforeAll(async () => {
  solapi = createServer(play).listen(0, '127.0.0.1');
  await once(solapi, 'listening');
  server = await startTestServer({
    log: pino({ level: 'silent' }),
    env: {
      SOLAPI_API_KEY: 'test-key',
      SOLAPI_API_SECRET: SECRET,
      SOLAPI_SENDER: '02-123-4567',
      SOLAPI_PF_ID: 'channel',
      SOLAPI_TEMPLATE_IDS: 'requested=KA01, approved=KA02',
      SOLAPI_API_URL: `http://127.0.0.1:${solapi.address().port}`,
      SOLAPI_TIMEOUT_MS: '60000',
    },
  });
});
beforeEach(() => ([sends, behaviours] = [[], []]));
afterAll(async () => {
  await server.stop();
  solapi.close();
});

async function request(status = '승인대기') {
  const host = await withPhone(server, await server.member('HOST'));
  return createBooking(server, { host, status });
}

const failuresOf = async ({ id }) =>
  (
    await server.pool.query(
      `select detail from audit_log where action = '휴대폰 알림 실패' and target = $1`,
      [`회원 ${id}`],
    )
  ).rows;

test('a send is signed by the real time, and is an 알림톡 with a fallback', async () => {
  const { host, id } = await request();
  await untilSent(server);

  const kakao = sends.find(({ kakaoOptions }) => kakaoOptions);
  expect(kakao).toMatchObject({
    to: host.phone,
    from: '021234567',
    kakaoOptions: { pfId: 'channel', templateId: 'KA01', disableSms: false },
  });
  expect(kakao.kakaoOptions.variables['#{링크}']).toBe(`${server.url}/console/bookings/${id}`);
  const [, date, salt, signature] =
    /^HMAC-SHA256 apiKey=test-key, date=(\S+), salt=(\S+), signature=(\S+)$/.exec(
      kakao.authorization,
    );
  expect(signature).toBe(
    createHmac('sha256', SECRET)
      .update(date + salt)
      .digest('hex'),
  );
  expect(Math.abs(Date.parse(date) - Date.now())).toBeLessThan(15 * 60_000);
});

test('a template with no id goes as a text', async () => {
  const { member, params } = await request();
  await member.ok('POST /api/booking/{id}/cancel', { params });
  await untilSent(server);
  expect(sends.filter(({ kakaoOptions }) => !kakaoOptions)).toMatchObject([
    { text: expect.stringContaining('예약이 취소되었습니다') },
  ]);
});

test('while Solapi hangs, bookings are made and paid, and all their mail arrives', async () => {
  const hanging = [];
  behaviours.push((send, response) => hanging.push(() => take(send, response)));
  await request();
  await until(() => hanging.length > 0);

  const { host, member, booking } = await request('결제완료');
  expect(booking.status).toBe('결제완료');
  expect(await server.allMailTo(member.email)).toHaveLength(3);
  expect(await server.allMailTo(host.email)).toHaveLength(1);
  expect(sends.filter(({ isTaken }) => isTaken)).toEqual([]);

  hanging[0]();
  await untilSent(server);
  expect(sends.map(({ isTaken }) => isTaken)).toEqual([true, true]);
});

test('an error is tried again, and costs no mail', async () => {
  behaviours.push((_, response) => reply(response, 500, { errorCode: 'InternalError' }));
  const { host } = await request();
  expect(await server.allMailTo(host.email)).toHaveLength(1);
  await untilSent(server);
  expect(sends.map(({ isTaken }) => isTaken)).toEqual([undefined, true]);
});

test.each([
  ['was taken', true, 1],
  ['was not taken', false, 2],
])('after a lost reply, a message that %s arrives once', async (_, isTaken, sendCount) => {
  behaviours.push((send, response) => {
    send.isTaken = isTaken;
    response.destroy();
  });
  await request();
  await untilSent(server);
  expect(sends).toHaveLength(sendCount);
  expect(sends.filter((send) => send.isTaken)).toHaveLength(1);
});

test('an 알림톡 that a 2xx refuses goes as a text', async () => {
  behaviours.push((_, response) =>
    reply(response, 200, { failedMessageList: [{ statusCode: '3105' }] }),
  );
  const { host } = await request();
  await untilSent(server);
  expect(sends[1]).toMatchObject({ isTaken: true, text: expect.stringContaining('새 예약 요청') });
  expect(sends[1].kakaoOptions).toBeUndefined();
  expect(await failuresOf(host)).toEqual([]);
});

/** Fails the first send once `meanwhile` is done. */
async function failWhile(meanwhile) {
  const hanging = [];
  behaviours.push((_, response) => hanging.push(response));
  const { host } = await request();
  await until(() => hanging.length > 0);
  await meanwhile(host);
  reply(hanging[0], 503, { errorCode: 'ServiceUnavailable' });
  await untilSent(server);
  return host;
}

test('a message that waited is not sent to a number that has been given up', async () => {
  await failWhile((host) =>
    host.ok('PUT /api/member/profile/phone', { body: { newPhoneNum: '01099990000' } }),
  );
  expect(sends).toHaveLength(1);
});

test('a message that could not go for hours is dropped, and operators can see so', async () => {
  const host = await failWhile(() => minutesLater(server, 181));
  expect(sends).toHaveLength(1);
  expect(await failuresOf(host)).toEqual([
    { detail: expect.stringContaining('보내지 못했습니다') },
  ]);
});
