import { arrangeBooking, payInWindow } from '../../e2e/bookings/bookings';
import { expect } from '../../e2e/support/fixtures';
import { openDialog, press, scenario } from '../../e2e/support/screen-steps';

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

const forHost = (name) => async (site) => ({
  ...(await scenario('mf-packages', name)(site)),
  as: 'host',
});

async function askForInvoice({ member, params }) {
  const company = {
    businessNo: '1234567891',
    company: '가상 주식회사',
    representative: '시험 대표',
  };
  const body = { kind: 'TAX_INVOICE', ...company, email: 'tax@example.com' };
  await member.ok('PUT /api/booking/{id}/tax-document', { params, body });
}

export default [
  {
    route: '/booking/:id/change',
    prepare: scenario('mf-packages', 'change'),
    async act(page) {
      await press(page, '인원 줄이기');
      await page.getByRole('button', { name: /삭제$/ }).last().click();
      await page.getByText(/^환불 금액/).waitFor();
      await page.evaluate(() => scrollTo(0, 0));
    },
  },
  { route: '/booking/:id/pay', name: 'difference', prepare: scenario('mf-packages', 'change-due') },
  { route: '/booking/:id/papers', prepare: onBooking('결제완료', (id) => `/booking/${id}/papers`) },
  {
    route: '/booking/:id/trade-statement',
    prepare: onBooking('결제완료', (id) => `/booking/${id}/trade-statement`),
  },
  {
    route: '/console/tax-documents',
    prepare: onBooking('결제완료', () => '/console/tax-documents', askForInvoice),
  },
  { route: '/console/bookings/:id', name: 'change', prepare: forHost('change-asked') },
  {
    route: '/console/bookings/:id',
    name: 'goodwill',
    prepare: forHost('no-show'),
    act: openDialog('부분 환불'),
  },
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
  { route: '/booking/:id/pay', name: 'instant', prepare: scenario('mf-packages', 'instant') },
  { route: '/console/calendar', prepare: forHost('calendar') },
  {
    route: '/console/calendar',
    name: 'blocking',
    prepare: forHost('calendar'),
    act: openDialog('객실 막기'),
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
