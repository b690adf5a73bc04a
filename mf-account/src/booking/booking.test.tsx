import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';

const AT = '2027-03-08T01:00:00Z';
const ROOM = { id: 1, optionId: 1, productName: '파도 호텔', name: '더블', quantity: 1 };
const PAID = { qrCode: '42', paidAt: AT };

const booking = (status, fields) => ({
  id: 12,
  packageRespDto: { id: 3, name: '속초 바다 워케이션', regType: 'PRIVATE' },
  startDate: '2027-03-22',
  endDate: '2027-03-24',
  headcount: 2,
  subtotal: 200_000,
  surcharge: 0,
  totalPrice: 200_000,
  status,
  deadline: null,
  qrCode: null,
  paymentFlag: null,
  paidAt: null,
  refundAmount: null,
  transfer: null,
  createdAt: AT,
  lines: [{ ...ROOM, productCategory: 'ACCOMMODATION', price: 100_000, amount: 200_000 }],
  history: [{ status, by: '예약자', reason: null, createdAt: AT }],
  ...fields,
});

const showPages = (reply) =>
  renderRemote(routes, { path: '/mypage/booking', replies: { 'GET /api/member/bookings': reply } });
const showList = (content) => showPages({ content, last: true, totalElements: content.length });
const showDetail = (reply) =>
  renderRemote(routes, { path: '/mypage/booking/12', replies: { 'GET /api/booking/{id}': reply } });
const hrefsIn = (element) =>
  within(element)
    .getAllByRole('link')
    .map((link) => link.getAttribute('href'));

test('an empty list says so', async () => {
  await showList([]);
  expect(await screen.findByText('현재 예약 내역이 없습니다.')).toBeVisible();
});

test('a long list goes on a page at a time, and shows no booking twice', async () => {
  const pages = [
    [3, 2],
    [2, 1],
  ].map((ids) => ids.map((id) => booking('취소', { id })));
  await showPages(() => ({ content: pages.shift(), last: pages.length === 0, totalElements: 3 }));

  await userEvent.click(await screen.findByRole('button', { name: '예약 더 보기 (2/3)' }));
  await waitFor(() => expect(screen.getAllByText('취소')).toHaveLength(3));
  expect(screen.queryByRole('button', { name: /더 보기/ })).toBeNull();
});

test('each status has its colour, an unknown one included, and a paid card opens its pass', async () => {
  const tones = { 취소: 'danger', 환불: 'danger', 반려: 'warning', 보류: 'neutral' };
  const others = Object.keys(tones).map((status, id) => booking(status, { id }));
  await showList([booking('결제완료', PAID), ...others]);

  const paid = await screen.findByText('결제완료');
  expect(paid).toHaveClass('success');
  expect(hrefsIn(paid.closest('li'))).toEqual(['/mypage/booking/12', '/qrcode/42']);
  for (const [status, tone] of Object.entries(tones)) {
    expect(screen.getByText(status)).toHaveClass(tone);
  }
});

test.each([
  ['승인대기', {}, ['/booking/12/cancel']],
  ['결제대기', {}, ['/booking/12/pay', '/booking/12/cancel']],
  [
    '결제완료',
    PAID,
    [
      '/qrcode/42',
      '/booking/12/change',
      '/booking/12/receipt',
      '/booking/12/papers',
      '/api/booking/12/calendar',
      '/booking/12/cancel',
    ],
  ],
  [
    '환불대기',
    { paidAt: AT, refundAmount: 1000 },
    ['/booking/12/pay', '/booking/12/receipt', '/booking/12/papers'],
  ],
  ['만료', {}, []],
  ['결제대기', { cardConfirming: true }, ['/booking/12/cancel']],
])('a booking in %s offers only what can be done next', async (status, fields, hrefs) => {
  await showDetail(booking(status, fields));
  const actions = (await screen.findByText('호스트에게 문의하기')).parentElement;
  expect(hrefsIn(actions)).toEqual([...hrefs, '/qna/register?booking=12']);
});

test('an approved booking says where to transfer, how much, and by when', async () => {
  const transfer = { bank: '가상은행', accountNo: '000-1', holder: '운영사', depositor: '예약12' };
  await showDetail(booking('결제대기', { transfer, deadline: '2027-03-09T01:00:00Z' }));
  expect((await screen.findByText('입금 계좌')).closest('section')).toHaveTextContent(
    /가상은행.*000-1.*예약12.*200,000원.*3월 9일 \(화\) 09:59까지/,
  );
});

test('a stay whose claim is filed cannot be cancelled, and says when its subsidy is unknown', async () => {
  const packageRespDto = { id: 3, name: '돌담 워케이션', regType: 'GOVERNMENT' };
  await showDetail(booking('결제완료', { ...PAID, packageRespDto, claimFiled: true }));
  expect(await screen.findByText(/지원금을 확인하지 못했습니다/)).toBeVisible();
  expect(screen.queryByText('예약 취소')).toBeNull();
});

describe.each([
  ['the list', (one) => showList([one])],
  ['the detail', showDetail],
])('%s', (_, show) => {
  const deadline = '2027-03-09T08:44:00Z';

  test('gives a deadline as the payment page and the mail do', async () => {
    await show(booking('결제대기', { deadline }));
    expect(await screen.findByText(/3월 9일 \(화\) 17:43까지 결제/)).toBeVisible();
  });

  test('says that a charge is in flight, and asks for no payment', async () => {
    await show(booking('결제대기', { deadline, cardConfirming: true }));
    await screen.findByText(/카드 결제 결과를 확인하고 있습니다/);
    expect(screen.queryByText(/결제하기|까지 결제/)).toBeNull();
  });

  test('asks for the account that a refund needs', async () => {
    await show(booking('환불대기', { paidAt: AT, refundAmount: 1000, needsRefundAccount: true }));
    await screen.findByText(/환불받을 계좌를 알려/);
    expect(screen.getByText('환불 계좌 입력')).toHaveAttribute('href', '/booking/12/pay');
  });
});

test('a booking whose deposit was struck out says so, not that it was just approved', async () => {
  const history = ['결제대기', '결제완료', '결제대기'].map((status) => ({
    status,
    by: '운영자',
    reason: null,
    createdAt: AT,
  }));
  await showDetail(booking('결제대기', { history }));
  expect(await screen.findByText(/잘못 기록된 입금을 지웠습니다/)).toBeVisible();
});

test("a rejection gives the host's reason", async () => {
  const history = [{ status: '반려', by: '호스트', reason: '시설 점검', createdAt: AT }];
  await showDetail(booking('반려', { history }));
  expect(await screen.findByText('사유: 시설 점검')).toBeVisible();
});

test("another member's booking shows the refusal", async () => {
  await showDetail(refusal('BOOKING-0001'));
  expect(await screen.findByRole('alert')).toHaveTextContent('예약을 찾을 수 없습니다');
});
