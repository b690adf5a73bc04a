import { randomUUID } from 'node:crypto';
import { later } from '../../auth/accounts.fixture';
import { startTestServer } from '../../testing/test-server';
import { askForCode, giveCode, messagesTo, newNumber, receiveCode } from './phone.fixture';

let server;
beforeAll(async () => (server = await startTestServer({ env: { RATE_LIMIT: 'on' } })));
afterAll(() => server.stop());

const otherThan = (code) => (code === '000000' ? '111111' : '000000');
const stateOf = (member) => member.ok('GET /api/member/phone');

test('a code confirms its number, however either was typed', async () => {
  const member = await server.member();
  await askForCode(member, '+82 10-7777-１２３４');
  const [{ text, channel }] = await messagesTo(server, '01077771234');
  expect(channel).toBe('문자');
  expect(await stateOf(member)).toEqual({ isOffered: true, phoneNum: null, isConfirmed: false });

  const [, first, second] = /(\d{3})(\d{3})/.exec(text);
  const { body } = await giveCode(member, ` ${first} ${second} `);
  expect(body).toEqual({ isOffered: true, phoneNum: '01077771234', isConfirmed: true });
});

test('a malformed number and a missing, wrong, reused, expired or spent code each have their own message', async () => {
  const member = await server.member();
  const refusals = [await askForCode(member, '02-123-4567'), await giveCode(member, '123456')];
  const code = await receiveCode(server, member, newNumber());
  refusals.push(await giveCode(member, otherThan(code)));
  expect((await giveCode(member, code)).status).toBe(200);
  refusals.push(await giveCode(member, code));

  await later(server, 60);
  const slow = await receiveCode(server, member, newNumber());
  await later(server, 5 * 60);
  refusals.push(await giveCode(member, slow));

  const guessed = await receiveCode(server, member, newNumber());
  await Promise.all(Array.from({ length: 5 }, () => giveCode(member, otherThan(guessed))));
  refusals.push(await giveCode(member, guessed));

  expect(refusals.map(({ body }) => [body.errorCode, body.message])).toEqual([
    ['PHONE-0001', expect.stringContaining('휴대폰 번호를 정확히')],
    ['PHONE-0006', expect.stringContaining('먼저 인증번호를')],
    ['PHONE-0002', expect.stringContaining('맞지 않습니다')],
    ['PHONE-0004', expect.stringContaining('이미 사용한')],
    ['PHONE-0003', expect.stringContaining('유효 시간이 지났')],
    ['PHONE-0005', expect.stringContaining('여러 번 틀려')],
  ]);
});

test('one member’s code is no use to another', async () => {
  const [owner, other] = [await server.member(), await server.member()];
  const code = await receiveCode(server, owner, newNumber());
  expect((await giveCode(other, code)).body.errorCode).toBe('PHONE-0006');
});

test('an account waits a minute between codes, and has ten a day', async () => {
  const member = await server.member();
  expect((await askForCode(member, newNumber())).status).toBe(200);
  expect((await askForCode(member, newNumber())).body.message).toMatch(
    /방금 보냈습니다\. \d+초 후에/,
  );
  for (let sent = 1; sent < 10; sent++) {
    await later(server, 61);
    expect((await askForCode(member, newNumber())).status).toBe(200);
  }
  await later(server, 61);
  expect((await askForCode(member, newNumber())).body.message).toMatch(/한 계정은.*24시간 후에/);
});

test('a number has five codes a day, whoever asks', async () => {
  await later(server, 3600);
  const number = newNumber();
  const members = await Promise.all(Array.from({ length: 7 }, () => server.member()));
  const replies = await Promise.all(members.map((member) => askForCode(member, number)));
  expect(replies.filter(({ body }) => /한 번호로는/.test(body.message))).toHaveLength(2);
  expect(await messagesTo(server, number)).toHaveLength(5);
});

test('a request whose reply was lost sends one code, and meets no limit', async () => {
  const member = await server.member();
  const request = { body: { phoneNum: newNumber() }, headers: { 'idempotency-key': randomUUID() } };
  await member.ok('POST /api/member/phone/code', request);
  await member.ok('POST /api/member/phone/code', request);
  expect(await messagesTo(server, request.body.phoneNum)).toHaveLength(1);
});

test('another number in the profile is unconfirmed, and the same one stays confirmed', async () => {
  const member = await server.member();
  const number = newNumber();
  await giveCode(member, await receiveCode(server, member, number));
  const save = (newPhoneNum) =>
    member.ok('PUT /api/member/profile/phone', { body: { newPhoneNum } });

  await save(number);
  expect((await stateOf(member)).isConfirmed).toBe(true);
  await save(newNumber());
  expect((await stateOf(member)).isConfirmed).toBe(false);
});
