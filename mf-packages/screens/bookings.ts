import { arrangeBooking, payInWindow } from '../../e2e/bookings/bookings';
import { expect } from '../../e2e/support/fixtures';

/** Makes a booking for a new member, lets `then` take it further, and opens `pathOf(id)`. */
const onBooking = (status, pathOf, then) => async (site) => {
  const email = await site.newMember();
  const booking = await arrangeBooking(site, email, status);
  await then?.(booking);
  const path = pathOf(booking.id);
  return { path, as: path.startsWith('/console') ? 'operator' : email };
};

const payWrongly = ({ deposit }) => deposit(150_000);

async function cancel({ member, params }) {
  const body = { bank: '가상은행', accountNo: '110222333444', holder: '새 회원' };
  await member.ok('PUT /api/booking/{id}/refund-account', { params, body });
  await member.ok('POST /api/booking/{id}/cancel', { params });
}

export default [
  {
    route: '/booking/:id/pay',
    prepare: onBooking('결제대기', (id) => `/booking/${id}/pay`, payWrongly),
  },
  {
    route: '/booking/:id/pay/:outcome',
    prepare: onBooking('결제대기', (id) => `/booking/${id}/pay`),
    async act(page) {
      await payInWindow(page);
      await page.getByRole('heading', { name: '결제가 완료되었습니다' }).waitFor();
    },
  },
  { route: '/booking/:id/cancel', prepare: onBooking('결제완료', (id) => `/booking/${id}/cancel`) },
  {
    route: '/booking/:id/receipt',
    prepare: onBooking('결제완료', (id) => `/booking/${id}/receipt`),
  },
  { route: '/console/dashboard', as: 'host' },
  {
    route: '/console/bookings',
    prepare: onBooking('승인대기', () => '/console/bookings?view=all'),
  },
  {
    route: '/console/bookings',
    name: 'deposit',
    prepare: onBooking('결제대기', () => '/console/bookings?view=payment'),
    async act(page) {
      await page.getByRole('button', { name: '입금 확인' }).first().click();
      await page.getByLabel('입금액').fill('1,000');
      await expect(page.getByRole('dialog')).toHaveCSS('opacity', '1');
    },
  },
  {
    route: '/console/bookings/:id',
    prepare: onBooking('결제대기', (id) => `/console/bookings/${id}`, payWrongly),
  },
  {
    route: '/console/bookings/:id',
    name: 'strike',
    prepare: onBooking('결제완료', (id) => `/console/bookings/${id}`),
    async act(page) {
      await page.getByRole('button', { name: '입금 기록 지우기' }).click();
      await expect(page.getByRole('dialog')).toHaveCSS('opacity', '1');
    },
  },
  { route: '/console/refunds', prepare: onBooking('결제완료', () => '/console/refunds', cancel) },
  { route: '/console/refund-rules', as: 'operator' },
];
