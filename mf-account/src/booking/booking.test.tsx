import { screen, within } from '@testing-library/react';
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

const showList = (list) =>
  renderRemote(routes, { path: '/mypage/booking', replies: { 'GET /api/booking': list } });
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
    ['/qrcode/42', '/booking/12/receipt', '/api/booking/12/calendar', '/booking/12/cancel'],
  ],
  ['환불대기', { paidAt: AT, refundAmount: 1000 }, ['/booking/12/pay', '/booking/12/receipt']],
  ['만료', {}, []],
])('a booking in %s offers only what can be done next', async (status, fields, hrefs) => {
  await showDetail(booking(status, fields));
  const actions = (await screen.findByText('문의하기')).parentElement;
  expect(hrefsIn(actions)).toEqual([...hrefs, '/qna/register']);
});

test('an approved booking says where to transfer, how much, and by when', async () => {
  const transfer = { bank: '가상은행', accountNo: '000-1', holder: '운영사', depositor: '예약12' };
  await showDetail(booking('결제대기', { transfer, deadline: '2027-03-09T01:00:00Z' }));
  expect((await screen.findByText('입금 계좌')).closest('section')).toHaveTextContent(
    /가상은행.*000-1.*예약12.*200,000원.*2027\. 3\. 9\. 10:00/,
  );
});

test.each([
  [{ claimFiled: true }, /지원금을 청구한 예약은 직접 취소할 수 없습니다/, '예약 취소'],
  [{ noSubsidyReason: '예산이 모두 소진되었습니다.' }, /지원금이 없습니다. 예산이/, /근무 패스/],
])('a government stay with %j says so, and drops a link', async (fields, note, link) => {
  const packageRespDto = { id: 3, name: '돌담 워케이션', regType: 'GOVERNMENT' };
  await showDetail(booking('결제완료', { ...PAID, packageRespDto, ...fields }));
  expect(await screen.findByText(note)).toBeVisible();
  expect(screen.queryByText(link)).toBeNull();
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
