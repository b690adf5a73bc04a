import { createBooking } from '../bookings/bookings.fixture';
import { createPackage } from '../catalog/packages.fixture';
import { issuePersonalPass } from './personal-passes';

/** A paid stay of a room, four meals and a desk, which starts on the test clock's first day. */
export async function createStay(server, { host, ...fields } = {}) {
  host ??= await server.member('HOST', '시험 호스트');
  const pkg = await createPackage(server, { hostId: host.id });
  const stay = await createBooking(server, {
    host,
    pkg,
    startDate: '2027-03-08',
    endDate: '2027-03-10',
    options: [
      [pkg.room, 1],
      [pkg.meal, 4],
      [pkg.desk, 2],
    ],
    ...fields,
  });
  const { qrCode: code, lines } = stay.booking;
  const lineOf = (option) => lines.find(({ optionId }) => optionId === option.id).id;
  return {
    ...stay,
    code,
    room: lineOf(pkg.room),
    meal: lineOf(pkg.meal),
    desk: lineOf(pkg.desk),
    scan: (bookingOptionId, div, more, headers) =>
      host.call('POST /api/console/checkins', {
        body: { code, bookingOptionId, div, ...more },
        headers,
      }),
    addPerson: (person) =>
      issuePersonalPass(server.services, server.services.db, {
        bookingId: stay.id,
        holderName: '시험 참가자',
        requiredMinutes: 240,
        ...person,
      }),
  };
}

export const outcome = ({ status, body }) => (status === 200 ? 'ok' : body.errorCode);
