import { createOnSale, edit } from '../catalog/console/editing.fixture';
import { createPackage, heldRooms } from '../catalog/packages.fixture';
import { deposit, minutesLater, payByCard } from '../payments/payments.fixture';
import { TEST_NOW, startTestServer } from '../testing/test-server';
import { STAY, createBooking, requestBooking } from './bookings.fixture';

const CONTACT = {
  phone: '+82 10.2345.6789',
  arrivalTime: '18:30',
  note: '<b>늦습니다</b>\n주차 1대',
};

let server;
beforeAll(async () => (server = await startTestServer()));
beforeEach(() => server.services.clock.moveTo(new Date(TEST_NOW)));
afterAll(() => server.stop());

const minutesLeft = ({ deadline }) =>
  Math.round((Date.parse(deadline) - server.services.clock.now()) / 60_000);

describe('what the guest tells the host', () => {
  test('reaches the booking, the mail, the searches and an empty profile, but not the pass', async () => {
    const { host, member, params, id, booking } = await createBooking(server, CONTACT);
    const seen = await host.ok('GET /api/console/bookings/{id}', { params });
    expect(seen).toMatchObject({
      guest: { phoneNum: '01023456789' },
      contact: { arrivalTime: '18:30', note: CONTACT.note },
    });
    expect((await server.mailTo(host.email, /새 예약/)).text).toContain(
      '연락처: 010-2345-6789\n도착 예정: 18:30',
    );
    expect((await member.ok('GET /api/member/profile')).phoneNum).toBe('01023456789');

    const other = await createBooking(server, { member, host, phone: '010-3333-4444' });
    expect((await member.ok('GET /api/member/profile')).phoneNum).toBe('01023456789');
    for (const list of ['GET /api/console/bookings', 'GET /api/console/desk/bookings']) {
      const idsOf = async (q) =>
        (await host.ok(list, { query: { q } })).content.map((row) => row.id).sort();
      expect(await idsOf('010-3333-4444')).toEqual([other.id]);
      expect(await idsOf('010-2345-6789')).toContain(id);
    }

    const pass = await server.anonymous.ok('GET /api/qr', { query: { code: booking.qrCode } });
    expect(JSON.stringify(pass)).not.toMatch(/23456789|18:30|늦습니다|시험 회원/);
  });

  test.each([
    ['phone', '02-123-4567', '휴대폰 번호'],
    ['arrivalTime', '24:00', 'HH:MM'],
    ['note', '가'.repeat(501), '500자'],
  ])('a bad %s is refused by name', async (field, value, cause) => {
    const { body } = await requestBooking(await server.member(), await createPackage(server), {
      [field]: value,
    });
    expect(body).toMatchObject({ message: expect.stringContaining(cause), details: { field } });
  });

  test('may be blank, be edited until the stay ends, and goes with a withdrawal', async () => {
    const { member, host, params } = await createBooking(server, {
      status: '승인대기',
      phone: '',
      arrivalTime: '',
      note: '',
    });
    const change = (body) => member.call('PUT /api/booking/{id}/contact', { params, body });
    await change(CONTACT);
    expect((await change({ arrivalTime: '' })).body.contact).toMatchObject({
      phone: '01023456789',
      arrivalTime: null,
      note: CONTACT.note,
    });
    await server.mailTo(host.email, /도착 정보/);

    await member.ok('POST /api/booking/{id}/cancel', { params });
    expect((await change({ note: '' })).status).toBe(409);
    await member.ok('DELETE /api/member/profile/withdraw');
    expect(JSON.stringify(await host.ok('GET /api/console/bookings/{id}', { params }))).not.toMatch(
      /23456789|늦습니다/,
    );
  });
});

describe('an instant booking', () => {
  async function bookInstantly(fields, room) {
    const host = await server.member('HOST');
    const pkg = await createPackage(server, { hostId: host.id, instantBooking: true, room });
    const booked = await createBooking(server, { host, pkg, status: '승인대기', ...fields });
    const chooseTransfer = () =>
      booked.member.call('POST /api/booking/{id}/transfer', { params: booked.params });
    return { ...booked, chooseTransfer };
  }

  test('is paid by card with no approval', async () => {
    const { booking, member, host, id, read } = await bookInstantly();
    expect(booking).toMatchObject({ status: '결제대기', isInstant: true });
    await payByCard(server, member, id);
    expect(await read()).toMatchObject({ status: '결제완료', transferDeadline: null });
    await server.mailTo(host.email, /확정/);
  });

  test('gives its rooms back after 30 minutes, and cannot be revived', async () => {
    const { booking, pkg, read, chooseTransfer } = await bookInstantly();
    expect(minutesLeft(booking)).toBe(30);
    server.services.clock.moveTo(new Date(booking.deadline));
    expect((await chooseTransfer()).body.errorCode).toBe('BOOKING-0019');
    await minutesLater(server, 0);
    expect((await read()).status).toBe('만료');
    expect(await heldRooms(server, pkg.room.id, STAY.startDate)).toBe(0);
  });

  test('has the usual deadline once a transfer is chosen, and only once', async () => {
    const { booking, host, member, id, chooseTransfer } = await bookInstantly();
    await minutesLater(server, 10);
    const { body: chosen } = await chooseTransfer();
    expect(chosen).toMatchObject({ deadline: booking.transferDeadline, transferDeadline: null });
    expect(minutesLeft(chosen)).toBe(24 * 60 - 10);
    expect((await server.mailTo(member.email, /입금 계좌/)).text).toContain(`입금자명: 예약${id}`);

    await minutesLater(server, 23 * 60);
    expect((await chooseTransfer()).body.deadline).toBe(chosen.deadline);
    expect((await deposit(host, id, booking.totalPrice)).body.status).toBe('결제완료');
  });

  test('for tonight ends at midnight, however it is paid', async () => {
    server.services.clock.moveTo(new Date('2027-03-22T23:45:00+09:00'));
    const { booking } = await bookInstantly();
    expect(booking).toMatchObject({ deadline: '2027-03-22T15:00:00.000Z', transferDeadline: null });
  });

  test('that costs nothing is confirmed at once', async () => {
    const { booking } = await bookInstantly({}, { price: 0 });
    expect(booking).toMatchObject({ status: '결제완료', qrCode: expect.any(String) });
  });

  test('is the host’s choice, which an edit that omits it keeps', async () => {
    const host = await server.member('HOST');
    const saved = await createOnSale(host, { instantBooking: true, checkInTime: '16:00' });
    const { body } = await edit(host, saved, (content) => {
      delete content.instantBooking;
      delete content.checkInTime;
    });
    expect(body.content).toMatchObject({
      instantBooking: true,
      checkInTime: '16:00',
      checkOutTime: null,
    });
  });
});

describe('the way there', () => {
  const PLACE = { hostPhone: '0331234567', checkInTime: '15:00', checkOutTime: '11:00' };

  test('is the same on the booking, on the pass and in the mail', async () => {
    const pkg = await createPackage(server, PLACE);
    const key = 'a'.repeat(24);
    await server.services.db.insertInto('pictures').values({ key }).execute();
    await server.services.db.insertInto('photos').values({ packageId: pkg.id, key }).execute();
    const { booking, member } = await createBooking(server, { pkg });

    expect(booking.arrival).toMatchObject({
      name: '파도 호텔',
      address: '강원 속초시 가상로 1',
      phone: '0331234567',
      checkInTime: '15:00',
      checkOutTime: '11:00',
      photo: { fileUrl: `/photos/${key}/800` },
    });
    const pass = await server.anonymous.ok('GET /api/qr', { query: { code: booking.qrCode } });
    expect(pass.arrival).toEqual(booking.arrival);
    const { text } = await server.mailTo(member.email, /확정/);
    for (const fact of [
      '가상로 1',
      '033-123-4567',
      '15:00부터',
      '11:00까지',
      'map.kakao.com',
      'map.naver.com',
      `${server.url}/photos/${key}`,
    ]) {
      expect(text).toContain(fact);
    }
  });

  test('leads to the office for a booking with no room', async () => {
    const pkg = await createPackage(server, PLACE);
    const { booking } = await createBooking(server, { pkg, options: [[pkg.desk, 2]] });
    expect(booking.arrival).toMatchObject({
      name: '파도 오피스',
      hours: '09:00~18:00',
      checkInTime: null,
    });
  });
});
