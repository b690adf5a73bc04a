import { readXlsx } from 'hucre/xlsx';
import { createBooking } from '../bookings/bookings.fixture';
import { deposit } from '../payments/payments.fixture';

export const PAYOUT_ACCOUNT = {
  bankCode: '004',
  accountNo: '0012-34-567890',
  holder: '시험 호스트',
};
/** The Monday after the usual stay. */
export const MONDAY = '2027-03-29T00:01:00+09:00';

/** As `createBooking`, with a deposit that an operator recorded. */
export async function createCheckedBooking(server, operator, fields) {
  const booked = await createBooking(server, { ...fields, status: '결제대기' });
  await deposit(operator, booked.id, booked.booking.totalPrice);
  return { ...booked, booking: await booked.read() };
}

export const statementsOf = async (host) => (await host.ok('GET /api/console/settlements')).content;

export const saveAccount = (host, fields) =>
  host.ok('PUT /api/console/payout-account', { body: { ...PAYOUT_ACCOUNT, ...fields } });

export const readSheet = async ({ bytes }) => (await readXlsx(bytes)).sheets[0];
