import { createBooking } from '../../bookings/bookings.fixture';
import { createPackage } from '../../catalog/packages.fixture';
import { messagesTo, withPhone } from '../../members/phone/phone.fixture';
import { startTestServer } from '../../testing/test-server';
import { QUESTION, answer, ask, pdf } from '../support.fixture';

let server, operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

const queueOf = async (staff, query) =>
  (await staff.ok('GET /api/console/inquiries', { query })).content;
const idsOf = (inquiries) => inquiries.map(({ id }) => id);

test('a host’s queue has what was asked of them and nothing else, and an operator’s has all', async () => {
  const host = await withPhone(server, await server.member('HOST'));
  const { member, pkg, id } = await createBooking(server, { host });
  const general = await ask(member, {}, [pdf()]);
  const ofAnother = await ask(member, { packageId: (await createPackage(server)).id });
  const ofPackage = await ask(member, { packageId: pkg.id });
  const ofBooking = await ask(member, { bookingId: id });

  expect(await queueOf(host)).toMatchObject([
    {
      id: ofBooking.id,
      memberEmail: null,
      subject: { packageId: pkg.id, packageName: pkg.name, bookingId: id },
    },
    { id: ofPackage.id, subject: { bookingId: null } },
  ]);
  expect(await queueOf(host, { q: member.email })).toEqual([]);
  expect(idsOf(await queueOf(operator))).toEqual(idsOf([ofBooking, ofPackage, ofAnother, general]));
  expect((await answer(host, general)).status).toBe(404);
  expect(
    (await host.call('GET /api/qna/file/{fileId}', { params: { fileId: general.filesUrl[0].id } }))
      .status,
  ).toBe(403);
  expect(
    (await messagesTo(server, host.phone)).filter(({ text }) => text.includes('새 문의')),
  ).toHaveLength(2);
});

test('a host’s answer ends editing as any does, and cannot replace an operator’s', async () => {
  const { member, host, id } = await createBooking(server);
  const inquiry = await ask(member, { bookingId: id });
  expect((await answer(host, inquiry)).body.answeredBy).toBe('호스트');
  await server.mailTo(member.email, /답변이 등록/);
  expect(
    (await member.call('PUT /api/qna/{id}', { params: inquiry.params, form: QUESTION })).body
      .errorCode,
  ).toBe('QNA-0005');

  expect((await answer(operator, inquiry)).body.answeredBy).toBe('운영자');
  expect((await answer(host, inquiry)).body.errorCode).toBe('QNA-0013');
});

test('someone else’s booking, a package off sale and a pair that disagrees are refused', async () => {
  const { member, id } = await createBooking(server);
  const draft = await createPackage(server, { status: 'DRAFT' });
  await expect(ask(await server.member(), { bookingId: id })).rejects.toThrow('BOOKING-0001');
  await expect(ask(member, { packageId: draft.id })).rejects.toThrow('QNA-0012');
  await expect(ask(member, { packageId: draft.id, bookingId: id })).rejects.toThrow(
    '이 예약의 패키지가 아닙니다',
  );
});

test('after a handover, a package’s inquiry is the new host’s, and a booking’s stays with its host', async () => {
  const { member, host, pkg, id } = await createBooking(server);
  const [ofPackage, ofBooking] = [
    await ask(member, { packageId: pkg.id }),
    await ask(member, { bookingId: id }),
  ];
  const next = await server.member('HOST');
  await server.services.db
    .updateTable('packages')
    .set({ hostId: next.id })
    .where('id', '=', pkg.id)
    .execute();
  expect([idsOf(await queueOf(next)), idsOf(await queueOf(host))]).toEqual([
    [ofPackage.id],
    [ofBooking.id],
  ]);
});
