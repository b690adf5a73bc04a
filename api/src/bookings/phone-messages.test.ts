import { ODD_NUMBERS } from '@workation/demo/stand-ins';
import { createPackage } from '../catalog/packages.fixture';
import { DELIVERY_QUEUE } from '../members/phone/outbox';
import {
  askForCode,
  messagesTo,
  newNumber,
  untilSent,
  withPhone,
} from '../members/phone/phone.fixture';
import { minutesLater, payByCard } from '../payments/payments.fixture';
import { TEST_NOW, startTestServer } from '../testing/test-server';
import { createBooking } from './bookings.fixture';
import { changeBooking } from './changes/changes.fixture';

let server;
beforeAll(async () => (server = await startTestServer()));
beforeEach(() => server.services.clock.moveTo(new Date(TEST_NOW)));
afterAll(() => server.stop());

const textsTo = async ({ phone }) => (await messagesTo(server, phone)).map(({ text }) => text);
const matching = async (person, pattern) =>
  (await textsTo(person)).filter((text) => pattern.test(text));
const people = async (hostsPhone) => ({
  member: await withPhone(server, await server.member()),
  host: await withPhone(server, await server.member('HOST'), hostsPhone),
});

test('a request, its approval, its payment and a change each reach the right phone', async () => {
  const { member, host } = await people();
  const booked = await createBooking(server, { member, host, status: '결제대기' });
  expect(await textsTo(host)).toEqual([
    `[워케이션] 새 예약 요청이 있습니다.
속초 바다 워케이션 (예약번호 ${booked.id})
3월 22일 (월) ~ 3월 24일 (수), 2명
3월 9일 (화) 09:59까지 승인하거나 반려해 주세요.
${server.url}/console/bookings/${booked.id}`,
  ]);
  expect(await textsTo(member)).toEqual([
    expect.stringMatching(/승인되었습니다[^]*200,000원을 결제/),
  ]);

  await payByCard(server, member, booked.id);
  await changeBooking(booked, { endDate: '2027-03-25' });
  for (const person of [member, host])
    expect(await matching(person, /결제가 완료/)).toHaveLength(1);
  expect(await matching(host, /변경 요청이 있습니다/)).toHaveLength(1);
  expect(await matching(member, /변경이 승인.*차액|예약이 변경되었습니다/)).toHaveLength(2);
});

test('a number that was only typed, in a profile or at checkout, is sent nothing but its code', async () => {
  const [member, host] = [await server.member(), await server.member('HOST')];
  const [typed, atCheckout] = [newNumber(), newNumber()];
  await host.ok('PUT /api/member/profile/phone', { body: { newPhoneNum: typed } });
  await askForCode(host, typed);
  await createBooking(server, { member, host, phone: atCheckout });

  expect(await textsTo({ phone: typed })).toEqual([expect.stringContaining('인증번호')]);
  expect(await textsTo({ phone: atCheckout })).toEqual([]);
});

test('each channel is switched by itself', async () => {
  const { member, host } = await people();
  const choose = (person, body) =>
    person.ok('PUT /api/member/notification-choices/{topic}', {
      params: { topic: 'booking' },
      body,
    });
  expect((await choose(host, { phone: false })).map(({ phone }) => phone)).toEqual([
    false,
    true,
    undefined,
  ]);
  await choose(member, { mail: false });
  await createBooking(server, { member, host, status: '결제대기' });

  expect([await textsTo(host), await server.allMailTo(member.email)]).toEqual([[], []]);
  expect(await server.allMailTo(host.email)).toHaveLength(1);
  expect(await textsTo(member)).toHaveLength(1);
});

test('a host is reminded once, three hours before an unanswered request expires', async () => {
  const { host } = await people();
  const { id } = await createBooking(server, { host, status: '승인대기' });
  await createBooking(server, { host, status: '결제대기' });

  await minutesLater(server, 20 * 60 + 59);
  expect(await matching(host, /곧 만료/)).toEqual([]);
  await minutesLater(server, 2);
  await minutesLater(server, 30);
  expect(await matching(host, /곧 만료/)).toEqual([expect.stringContaining(`예약번호 ${id})`)]);
  await server.mailTo(host.email, /곧 만료/);
});

test('a paid guest is told the way on the morning before, and again if the stay is moved', async () => {
  const { member, host } = await people();
  const pkg = await createPackage(server, {
    hostId: host.id,
    hostPhone: '0331234567',
    checkInTime: '15:00',
  });
  const booked = await createBooking(server, { member, host, pkg });
  const cancelled = await createBooking(server, { member, host, pkg });
  await member.ok('POST /api/booking/{id}/cancel', { params: cancelled.params });

  await server.travelTo('2027-03-21T00:30:00+09:00');
  expect(await matching(member, /내일/)).toEqual([]);
  await server.travelTo('2027-03-21T09:00:00+09:00');
  await server.travelTo('2027-03-21T15:00:00+09:00');
  expect(await matching(member, /내일/)).toEqual([
    expect.stringContaining(
      '주소: 강원 속초시 가상로 1\n체크인 시간: 15:00부터\n호스트 전화: 033-123-4567',
    ),
  ]);

  await changeBooking(booked, { startDate: '2027-03-29', endDate: '2027-03-31' });
  await server.travelTo('2027-03-28T09:00:00+09:00');
  expect(await matching(member, /내일/)).toHaveLength(2);
});

test.each([
  ['refused', [{ detail: expect.stringContaining('접수하지 않았습니다') }]],
  ['undelivered', [{ detail: expect.stringContaining('전달되지 않았습니다') }]],
  ['noKakaoTalk', []],
])('the stand-in’s number that is %s ends as it should', async (name, failures) => {
  const { host } = await people(ODD_NUMBERS[name]);
  await createBooking(server, { host, status: '승인대기' });
  await untilSent(server);
  await minutesLater(server, 6);
  await untilSent(server, DELIVERY_QUEUE);

  const ask = async (text, value) => (await server.pool.query(text, [value])).rows;
  expect(await ask('select detail from audit_log where target = $1', `회원 ${host.id}`)).toEqual(
    failures,
  );
  expect(await ask('select from phone_messages where member_id = $1', host.id)).toEqual([]);
  expect(await server.allMailTo(host.email)).toHaveLength(1);
});

test('with no keys, production offers no phone and sends only mail', async () => {
  const { member, host } = await people();
  const { settings } = server.services;
  settings.WORKATION_MODE = 'production';
  try {
    await createBooking(server, { member, host, status: '승인대기' });
    expect((await host.ok('GET /api/member/phone')).isOffered).toBe(false);
    expect((await host.ok('GET /api/member/notification-choices'))[0]).not.toHaveProperty('phone');
    expect((await askForCode(host, newNumber())).body.errorCode).toBe('PHONE-0008');
  } finally {
    settings.WORKATION_MODE = 'demo';
  }
  expect(await textsTo(host)).toEqual([]);
  expect(await server.allMailTo(host.email)).toHaveLength(1);
});
