import { TEST_NOW, startTestServer } from '../../testing/test-server';
import { createStay, outcome } from '../checkins.fixture';

let server, stay;
beforeAll(async () => (server = await startTestServer()));
beforeEach(async () => {
  server.services.clock.moveTo(new Date(TEST_NOW));
  stay = await createStay(server, { member: await server.member('MEMBER', '김가상') });
});
afterAll(() => server.stop());

const readPass = (code = stay.code) => server.anonymous.call('GET /api/qr', { query: { code } });
const recordsOf = async (line) =>
  (await readPass()).body.bookingOptions.find(({ id }) => id === line).qrCheckins;
const lastRecord = ({ body }, line) =>
  body.bookingOptions.find(({ id }) => id === line).records.at(-1);
const undo = ({ id }, reason = '잘못 찍음') =>
  stay.host.call('POST /api/console/checkins/{id}/undo', { params: { id }, body: { reason } });

test('the pass shows the stay and its records, and names nobody', async () => {
  await stay.scan(stay.room, 'I', { quantity: 1 });
  await stay.scan(stay.meal, 'U', { quantity: 2 });
  await stay.scan(stay.room, 'O');
  const { body } = await readPass();

  expect(body).toMatchObject({ id: stay.id, startDate: '2027-03-08', headcount: 2 });
  expect(body.bookingOptions).toMatchObject([
    { productName: '파도 호텔', quantity: 1, qrCheckins: [{ div: 'I' }, { div: 'O' }] },
    { productCategory: 'RESTAURANT', qrCheckins: [{ div: 'U', quantity: 2 }] },
    { name: '자유석 1일권', qrCheckins: [] },
  ]);
  expect(JSON.stringify(body)).not.toMatch(/김가상|시험 호스트|@/);
});

test('a room is checked in once, then out once', async () => {
  const outcomes = [];
  for (const div of 'OUIIOO') outcomes.push(outcome(await stay.scan(stay.room, div)));
  expect(outcomes).toEqual('CHECKIN-0009 CHECKIN-0008 ok CHECKIN-0005 ok CHECKIN-0005'.split(' '));
});

test('part of a quantity can be used, but never more than is left', async () => {
  const use = (quantity) => stay.scan(stay.meal, 'U', { quantity });
  expect(outcome(await use(3))).toBe('ok');
  expect((await use(2)).body.message).toContain('남은 수량이 1개');
  expect((await Promise.all([0, -1, 1.5].map(use))).map(({ status }) => status)).toEqual([
    400, 400, 400,
  ]);
  expect(outcome(await use(1))).toBe('ok');
  expect((await use(1)).body.message).toContain('모두 사용');
});

describe('desks that scan one pass at once', () => {
  const together = async (scan) =>
    (await Promise.all(Array.from({ length: 8 }, scan))).map(outcome).sort();

  test.each([
    ['a check-in', 'room', 'I', {}, 1],
    ['the meals that both saw unused', 'meal', 'U', { expectedUsed: 0 }, 1],
    ['a meal each, up to the four booked', 'meal', 'U', {}, 4],
  ])('record %s, and the rest are told why not', async (_, line, div, more, count) => {
    expect(await together(() => stay.scan(stay[line], div, more))).toEqual([
      ...Array(8 - count).fill('CHECKIN-0005'),
      ...Array(count).fill('ok'),
    ]);
    expect(await recordsOf(stay[line])).toHaveLength(count);
  });

  test('record a repeated request once, and all hear of success', async () => {
    const again = () => stay.scan(stay.meal, 'U', {}, { 'idempotency-key': 'one scan' });
    expect(await together(again)).toEqual(Array(8).fill('ok'));
    expect(await recordsOf(stay.meal)).toHaveLength(1);
  });
});

test('an undone record leaves the pass, frees its quantity, and keeps its reason', async () => {
  const record = lastRecord(await stay.scan(stay.meal, 'U', { quantity: 4 }), stay.meal);
  expect((await undo(record, ' ')).status).toBe(400);
  expect(lastRecord(await undo(record), stay.meal).undoReason).toBe('잘못 찍음');

  expect(outcome(await undo(record))).toBe('CHECKIN-0011');
  expect(await recordsOf(stay.meal)).toEqual([]);
  expect(outcome(await stay.scan(stay.meal, 'U', { quantity: 4 }))).toBe('ok');
  const log = server.services.db.selectFrom('auditLog').select(['action', 'detail']);
  expect(await log.where('actorId', '=', stay.host.id).execute()).toContainEqual({
    action: '이용 기록 취소',
    detail: '조식 · 사용: 4개 → 0개 · 사유: 잘못 찍음',
  });
});

test('a check-in cannot be undone under its check-out', async () => {
  const checkIn = lastRecord(await stay.scan(stay.room, 'I'), stay.room);
  const checkOut = lastRecord(await stay.scan(stay.room, 'O'), stay.room);
  expect(outcome(await undo(checkIn))).toBe('CHECKIN-0012');
  expect([outcome(await undo(checkOut)), outcome(await undo(checkIn))]).toEqual(['ok', 'ok']);
});

test('a forgotten check-out is recorded after the stay, at its time and with a reason', async () => {
  const supply = (change) =>
    stay.host.call('POST /api/console/desk/bookings/{id}/records', {
      params: stay.params,
      body: {
        bookingOptionId: stay.room,
        div: 'O',
        day: '2027-03-10',
        time: '11:00',
        reason: '키 반납 확인',
        ...change,
      },
    });
  expect(outcome(await supply())).toBe('CHECKIN-0009');
  await stay.scan(stay.room, 'I');
  expect((await supply()).body.message).toBe('아직 오지 않은 시각입니다.');
  await server.travelTo('2027-03-15T09:00:00+09:00');
  expect(outcome(await supply({ reason: ' ' }))).toBe('COMMON-0002');
  expect(outcome(await supply({ day: '2027-03-11' }))).toBe('CHECKIN-0004');
  expect(outcome(await supply({ day: '2027-03-08', time: '09:00' }))).toBe('CHECKIN-0014');

  expect(lastRecord(await supply(), stay.room).correctionReason).toBe('키 반납 확인');
  expect((await recordsOf(stay.room))[1]).toEqual({
    div: 'O',
    quantity: 1,
    createdAt: '2027-03-10T02:00:00.000Z',
  });
  expect(outcome(await supply())).toBe('CHECKIN-0005');
  const meals = { bookingOptionId: stay.meal, div: 'U', quantity: 3 };
  expect([outcome(await supply(meals)), outcome(await supply(meals))]).toEqual([
    'ok',
    'CHECKIN-0005',
  ]);
});

describe('a refusal is named', () => {
  test("unknown, another host's, or another booking's option", async () => {
    const other = await createStay(server);
    expect(outcome(await readPass('0'.repeat(40)))).toBe('CHECKIN-0001');
    expect(outcome(await stay.scan(stay.room, 'I', { code: 'x' }))).toBe('CHECKIN-0001');
    expect(outcome(await stay.scan(other.room, 'I', { code: other.code }))).toBe('CHECKIN-0006');
    expect(outcome(await stay.scan(other.room, 'I'))).toBe('CHECKIN-0007');
  });

  test('unpaid', async () => {
    const { host, params } = await createStay(server, { status: '결제대기' });
    const card = await host.ok('GET /api/console/desk/bookings/{id}', { params });
    expect(card).toMatchObject({ code: null, refusal: { errorCode: 'CHECKIN-0002' } });
  });

  test('cancelled', async () => {
    await stay.member.ok('POST /api/booking/{id}/cancel', { params: stay.params });
    expect(outcome(await stay.scan(stay.room, 'I'))).toBe('CHECKIN-0003');
    expect(outcome(await readPass())).toBe('CHECKIN-0003');
  });

  test.each([
    ['2027-03-07T23:59:00+09:00', 'CHECKIN-0004'],
    ['2027-03-10T23:50:00+09:00', 'ok'],
    ['2027-03-11T00:00:00+09:00', 'CHECKIN-0004'],
  ])('outside its dates: a scan at %s gives %s', async (instant, expected) => {
    await server.travelTo(instant);
    expect(outcome(await stay.scan(stay.meal, 'U'))).toBe(expected);
    expect(outcome(await readPass())).toBe('ok');
  });
});

test("the desk finds its own guests: today's, by number, and by any traveller's name", async () => {
  const { host } = stay;
  const later = await createStay(server, { host, startDate: '2027-04-05', endDate: '2027-04-06' });
  const foreign = await createStay(server, { member: stay.member });
  await later.addPerson({ holderName: '이예시' });
  const find = async (q) =>
    (await host.ok('GET /api/console/desk/bookings', { query: { q } })).content.map(({ id }) => id);

  expect(await find('')).toEqual([stay.id]);
  expect(await find(`#${later.id}`)).toEqual([later.id]);
  expect(await find('가상'.normalize('NFD'))).toEqual([stay.id]);
  expect(await find('이예시')).toEqual([later.id]);
  expect(await find(`예약${later.id}`)).toEqual([later.id]);
  const { id, email } = stay.member;
  const members = server.services.db.updateTable('members');
  await members.set({ phoneNum: '01012345678' }).where('id', '=', id).execute();
  for (const q of [
    '김 가상',
    '김가상 님',
    '김가상고객님',
    '010-1234-5678',
    '5678',
    email.toUpperCase(),
  ]) {
    expect([q, await find(q)]).toEqual([q, [stay.id]]);
  }
  expect([await find(String(foreign.id)), await find('%')]).toEqual([[], []]);
});
