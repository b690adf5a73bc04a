import { screen, waitFor } from '@testing-library/react';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import { ROOM, closeAlert, detailOf, fill, press } from '../detail/package.fixture';
import { bookingReplies } from '../payment/booking.fixture';
import routes from '../routes';

const PREVIEW = 'POST /api/booking/{id}/changes/preview';
const REQUEST = 'POST /api/booking/{id}/changes';
const LINE = {
  ...{ id: 5, optionId: ROOM.id, productName: '파도 호텔', name: '더블', priceNote: '' },
  ...{ productCategory: 'ACCOMMODATION', price: 100_000, quantity: 2, amount: 400_000 },
};
const DROPPED = {
  ...{ startDate: '2027-03-22', endDate: '2027-03-24', headcount: 2, lines: [LINE] },
  ...{ subtotal: 200_000, surcharge: 0, total: 200_000, oldTotal: 400_000 },
  ...{ fee: 100_000, due: -100_000, refund: 100_000, differences: ['더블 2개 → 1개'] },
  subsidy: { before: 300_000, after: 150_000, reasons: [] },
};
const OPEN = {
  ...DROPPED,
  id: 3,
  bookingId: 12,
  status: '승인대기',
  deadline: null,
  transfer: null,
};

async function open(booking, replies, path = '/booking/12/change') {
  const { calls } = await renderRemote(routes, {
    path,
    replies: {
      ...bookingReplies({ booking: { status: '결제완료', lines: [LINE], ...booking } }),
      'GET /api/package/{packageId}': detailOf(),
      [PREVIEW]: DROPPED,
      ...replies,
    },
  });
  return (name) => calls.filter((call) => call.name === name);
}

test('the fee, the refund and the subsidy show first, and are what the request expects', async () => {
  const answers = [refusal('COMMON-0007', '점검 중'), OPEN];
  const sent = await open({}, { [REQUEST]: () => answers.shift() });
  expect(await screen.findByText('변경 요청하기')).toBeDisabled();
  press('더블 수량 줄이기');
  await screen.findByText(/300,000원에서 150,000원으로 줄어듭니다/);
  expect(screen.getByText('변경 수수료').nextElementSibling).toHaveTextContent('100,000원');
  expect(screen.getByText(/^환불 금액/)).toHaveTextContent('100,000원');

  press('변경 요청하기');
  await closeAlert('점검 중');
  press('변경 요청하기');
  await waitFor(() => expect(location.pathname).toBe('/mypage/booking/12'));
  const [first, second] = sent(REQUEST);
  expect(second.body).toMatchObject({
    options: [{ id: ROOM.id, quantity: 1 }],
    ...{ expectedTotal: 200_000, expectedDue: -100_000, expectedSubsidy: 150_000 },
  });
  expect(second.headers.get('Idempotency-Key')).toBe(first.headers.get('Idempotency-Key'));
});

test('a refused preview names the cause, and keeps what was chosen', async () => {
  await open({}, { [PREVIEW]: refusal('PACKAGE-0002', '3월 24일에는 매진입니다.') });
  await screen.findByText('변경 요청하기');
  fill('체크아웃', '2027-03-25');
  await screen.findByText('3월 24일에는 매진입니다.');
  expect(screen.getByText('변경 요청하기')).toBeDisabled();
  expect(location.search).toContain('checkOut=2027-03-25');
});

test('a stay under way, in a package that is off sale, can still end sooner', async () => {
  const sent = await open(
    { startDate: '2027-03-07', endDate: '2027-03-10' },
    { 'GET /api/package/{packageId}': refusal('PACKAGE-0001') },
  );
  await screen.findByText(/체크인 날짜는 바꿀 수 없습니다/);
  fill('체크아웃', '2027-03-08');
  await screen.findByText('더블 2개 → 1개');
  expect(sent(PREVIEW)[0].body).toMatchObject({ startDate: '2027-03-07', endDate: '2027-03-08' });
});

test('the payment page asks for the difference, and not for the total', async () => {
  const transfer = { bank: '가상은행', accountNo: '1', holder: '워케이션', depositor: '예약12' };
  const change = { ...OPEN, status: '결제대기', due: 29_000, refund: 0, transfer };
  await open({ transfer: null, change }, {}, '/booking/12/pay');
  expect(await screen.findByText('카드로 29,000원 결제')).toBeVisible();
  expect(screen.getByText('입금액').nextElementSibling).toHaveTextContent('29,000원');
});

test('a declined card for a difference does not read as a paid booking', async () => {
  const change = { ...OPEN, status: '결제대기', due: 29_000 };
  await open({ paidAt: '2027-03-08T01:00:00.000Z', change }, {}, '/booking/12/pay/fail');
  await screen.findByRole('heading', { name: '차액이 결제되지 않았습니다' });
  expect(screen.getByText('결제 화면으로')).toBeVisible();
});
