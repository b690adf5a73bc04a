import { PASSWORD, logIn, newEmail, tokenIn } from '../../auth/accounts.fixture';
import { createOnSale, edit } from '../../catalog/console/editing.fixture';
import { TEST_NOW, startTestServer } from '../../testing/test-server';
import { createStay, outcome } from '../checkins.fixture';

let server, operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
beforeEach(() => server.services.clock.moveTo(new Date(TEST_NOW)));
afterAll(() => server.stop());

async function invite({ host, pkg }, { option, email = newEmail(), name = '시험 직원' } = {}) {
  const { id } = await host.ok('POST /api/console/staff', {
    body: { packageId: pkg.id, businessId: option?.businessId, email, name },
  });
  const token = tokenIn(await server.mailTo(email, /현장 직원/));
  return {
    email,
    token,
    accept: () =>
      server.anonymous.call('POST /api/auth/invitation', { body: { token, userPwd: PASSWORD } }),
    remove: () => host.ok('DELETE /api/console/staff/{id}', { params: { id } }),
  };
}

/** Someone new, or the existing `member`, at a post of the stay's package. */
async function hire(stay, { member, ...post } = {}) {
  const invitation = await invite(stay, { ...post, email: member?.email });
  await invitation.accept();
  const client = member ?? (await logIn(server, invitation.email));
  return {
    ...invitation,
    ...client,
    scan: (bookingOptionId, div, code = stay.code) =>
      client.call('POST /api/console/checkins', { body: { code, bookingOptionId, div } }),
    undo: (id) =>
      client.call('POST /api/console/checkins/{id}/undo', {
        params: { id },
        body: { reason: '잘못 찍음' },
      }),
    card: (code = stay.code) => client.call('GET /api/console/desk/pass', { query: { code } }),
    guests: async (q = '') =>
      (await client.ok('GET /api/console/desk/bookings', { query: { q } })).content.map(
        ({ id }) => id,
      ),
    role: async () => (await client.ok('GET /api/auth/userInfo')).userRole,
  };
}

const recordsOf = ({ body }, lineId) => body.bookingOptions.find(({ id }) => id === lineId).records;

test('desk staff scan every line of their package under their own name, and see no money', async () => {
  const stay = await createStay(server, { note: '늦습니다' });
  const desk = await hire(stay, { name: '오후 프런트' });
  const [record] = recordsOf(await desk.scan(stay.room, 'I'), stay.room);
  expect(record.staffName).toBe('오후 프런트');
  expect(recordsOf(await desk.undo(record.id), stay.room)).toMatchObject([
    { undoneByName: '오후 프런트' },
  ]);

  const { body: card } = await desk.scan(stay.meal, 'U');
  expect(card).toMatchObject({ post: 'DESK', note: '늦습니다' });
  expect(JSON.stringify(card)).not.toMatch(/price|amount|total|surcharge/i);

  const elsewhere = await createStay(server, { host: stay.host });
  expect(outcome(await desk.card(elsewhere.code))).toBe('CHECKIN-0006');
  expect(await desk.guests()).toEqual([stay.id]);
  expect(await desk.guests(String(elsewhere.id))).toEqual([]);
  expect([await desk.guests(stay.member.email), await desk.guests('@example')]).toEqual([
    [stay.id],
    [],
  ]);
});

test('a restaurant redeems and undoes its meals, and is refused the room and the office', async () => {
  const stay = await createStay(server, { note: '늦습니다' });
  const person = await stay.addPerson();
  const restaurant = await hire(stay, { option: stay.pkg.meal });
  const served = await restaurant.scan(stay.meal, 'U');
  expect(served.body).toMatchObject({
    post: 'PARTNER',
    note: '',
    people: [],
    bookingOptions: [{ id: stay.meal }],
  });
  expect(outcome(await restaurant.undo(recordsOf(served, stay.meal)[0].id))).toBe('ok');

  const [checkIn] = recordsOf(await stay.scan(stay.room, 'I'), stay.room);
  const refused = [
    await restaurant.scan(stay.room, 'O'),
    await restaurant.scan(stay.desk, 'U'),
    await restaurant.scan(undefined, 'I', person.code),
    await restaurant.undo(checkIn.id),
  ];
  expect(refused.map(outcome)).toEqual(Array(4).fill('CHECKIN-0016'));
});

test('an office logs people’s hours, and a partner with no line learns nothing of the booking', async () => {
  const stay = await createStay(server);
  const office = await hire(stay, { option: stay.pkg.desk });
  expect(
    (await office.scan(undefined, 'I', (await stay.addPerson()).code)).body.people,
  ).toMatchObject([{ inside: true }]);

  const surf = await hire(stay, { option: stay.pkg.activity });
  expect(outcome(await surf.card())).toBe('CHECKIN-0016');
  expect([await surf.guests(), await surf.guests('시험')]).toEqual([[], []]);
});

test('a meal that was sold stays the restaurant’s after it leaves the menu', async () => {
  const stay = await createStay(server);
  const restaurant = await hire(stay, { option: stay.pkg.meal });
  await server.services.db.deleteFrom('options').where('id', '=', stay.pkg.meal.id).execute();
  expect(outcome(await restaurant.scan(stay.meal, 'U'))).toBe('ok');
});

test('removal holds from the next call, keeps their records, and leaves their other post', async () => {
  const [here, there] = [await createStay(server), await createStay(server)];
  const member = await server.member('MEMBER', '두 곳 직원');
  const [first, second] = [await hire(here, { member }), await hire(there, { member })];
  await first.scan(here.meal, 'U');

  await first.remove();
  expect(
    [await first.scan(here.meal, 'U'), await first.card(), await second.card()].map(outcome),
  ).toEqual(['CHECKIN-0006', 'CHECKIN-0006', 'ok']);
  await second.remove();
  expect([outcome(await second.card()), await second.role()]).toEqual(['COMMON-0003', 'MEMBER']);
  expect(recordsOf(await here.scan(here.room, 'I'), here.meal)).toMatchObject([
    { staffName: '두 곳 직원' },
  ]);
});

test('a host who is another’s partner stays a host, with only that business there', async () => {
  const [own, others] = [await createStay(server), await createStay(server)];
  const partner = await hire(others, { member: own.host, option: others.pkg.meal });
  expect(await partner.role()).toBe('HOST');
  expect((await partner.guests()).toSorted((a, b) => a - b)).toEqual([own.id, others.id]);
  expect(outcome(await partner.scan(others.room, 'I'))).toBe('CHECKIN-0016');
  expect(
    (await partner.call('GET /api/console/bookings/{id}', { params: others.params })).status,
  ).toBe(404);
});

test('an invitation says what it is for, and is dead once replaced, withdrawn, used or old', async () => {
  const stay = await createStay(server);
  const replaced = await invite(stay, { option: stay.pkg.meal });
  await server.allMailTo(replaced.email);
  const used = await invite(stay, { option: stay.pkg.meal, email: replaced.email });
  const shown = await server.anonymous.ok('GET /api/auth/invitation', {
    query: { token: used.token },
  });
  expect(shown.post).toBe('속초 바다 워케이션 · 파도 식당 담당');
  expect((await used.accept()).body.message).toBe('현장 직원으로 등록되었습니다.');
  await expect(invite(stay, { option: stay.pkg.meal, email: used.email })).rejects.toThrow(
    'STAFF-0002',
  );

  const [withdrawn, old] = [await invite(stay), await invite(stay)];
  await withdrawn.remove();
  const replies = [await replaced.accept(), await used.accept(), await withdrawn.accept()];
  server.services.clock.moveTo(new Date('2027-03-15T10:01:00+09:00'));
  expect([...replies, await old.accept()].map(outcome)).toEqual(Array(4).fill('AUTH-6001'));
});

test('nobody is invited to another package’s business, and no officer takes a post', async () => {
  const [stay, other] = [await createStay(server), await createStay(server)];
  await expect(invite(stay, { option: other.pkg.meal })).rejects.toThrow('STAFF-0003');
  const { email } = await server.member('OFFICER');
  expect(outcome(await (await invite(stay, { email })).accept())).toBe('STAFF-0004');
});

test('posts end with a handover, a change of role and a withdrawal', async () => {
  const host = await server.member('HOST');
  const pkg = await createOnSale(host);
  const listed = async (q) =>
    (await host.ok('GET /api/console/staff', { query: { q } })).totalElements;
  const [leaving, demoted, last] = [
    await server.member(),
    await server.member(),
    await server.member(),
  ];
  for (const member of [leaving, demoted, last]) await hire({ host, pkg }, { member });

  await leaving.ok('DELETE /api/member/profile/withdraw');
  await operator.ok('PUT /api/console/members/{id}/role', {
    params: { id: demoted.id },
    body: { role: 'MEMBER' },
  });
  expect([await listed(), await listed(last.email), await listed('없는 사람')]).toEqual([1, 1, 0]);
  await edit(operator, pkg, (content) => (content.hostId = operator.id));
  expect((await last.ok('GET /api/auth/userInfo')).userRole).toBe('MEMBER');
});
