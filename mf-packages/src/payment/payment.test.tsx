import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { clearTossPayments } from '@tosspayments/tosspayments-sdk';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';
import {
  bookingReplies,
  sampleBooking,
  sampleLedger,
  samplePayment,
  samplePreview,
} from './booking.fixture';
import { CHECKING, outcomeAfterFailure } from './payment-outcome';

const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const cardButton = () => screen.queryByRole('button', { name: /^카드로/ });

describe('paying', () => {
  const order = {
    sdkUrl: '/sdk',
    clientKey: 'key',
    orderId: '12-order',
    orderName: '속초',
    amount: 200_000,
  };
  const openPay = (state, replies) =>
    renderRemote(routes, {
      path: '/booking/12/pay',
      replies: { ...bookingReplies(state), ...replies },
    });

  test('the refund schedule, in Seoul time, comes before any way to pay', async () => {
    await openPay();
    const rows = within(await screen.findByRole('table')).getAllByRole('row');
    expect(rows[1]).toHaveTextContent('3월 20일 (토) 23:59까지 200,000원전액 환불');
    expect(rows[2]).toHaveTextContent('그 이후 180,000원20,000원 공제');
    expect(rows[2].compareDocumentPosition(cardButton())).toBe(Node.DOCUMENT_POSITION_FOLLOWING);
  });

  function installToss(requestPayment) {
    const payment = jest.fn(() => ({ requestPayment }));
    clearTossPayments();
    window.TossPayments = () => ({ payment });
    return payment;
  }

  test("the window is opened with the server's order, and closing it is no error", async () => {
    const requestPayment = jest
      .fn()
      .mockRejectedValueOnce({ code: 'USER_CANCEL' })
      .mockRejectedValue({});
    const payment = installToss(requestPayment);
    await openPay({}, { 'POST /api/booking/{id}/card/order': order });

    await press('카드로 200,000원 결제');
    expect(payment).toHaveBeenCalledWith({ customerKey: '@@ANONYMOUS' });
    expect(requestPayment).toHaveBeenCalledWith(
      expect.objectContaining({
        windowTarget: 'self',
        orderId: '12-order',
        amount: { currency: 'KRW', value: 200_000 },
        successUrl: `${location.origin}/booking/12/pay/success`,
      }),
    );
    expect(screen.queryByRole('alert')).toBeNull();
    await press('카드로 200,000원 결제');
    expect(await screen.findByRole('alert')).toHaveTextContent('결제창을 열지 못했습니다.');
  });

  test('coming back from the window with Back leaves the card button working, for a new order', async () => {
    const requestPayment = jest.fn(() => new Promise(() => {}));
    installToss(requestPayment);
    const open = jest.fn(() => order);
    await openPay({}, { 'POST /api/booking/{id}/card/order': open });
    await press('카드로 200,000원 결제');
    fireEvent(window, new Event('pageshow'));
    await waitFor(() => expect(cardButton()).not.toHaveAttribute('aria-busy'));
    await press('카드로 200,000원 결제');
    expect(requestPayment).toHaveBeenCalledTimes(2);
    const keys = open.mock.calls.map(([{ headers }]) => headers.get('Idempotency-Key'));
    expect(new Set(keys).size).toBe(2);
  });

  test('no way to pay is offered while a card outcome is unknown', async () => {
    await openPay({
      ledger: { payments: [samplePayment({ status: 'CONFIRMING', applied: false })] },
    });
    await screen.findByText(/다시 결제하지 말고/);
    expect([cardButton(), screen.queryByText('계좌이체')]).toEqual([null, null]);
    expect(screen.queryByText(/결제해 주세요/)).toBeNull();
  });

  test('a server failure while confirming does not invite a second payment', async () => {
    const confirm = jest
      .fn()
      .mockReturnValueOnce(refusal('COMMON-0007'))
      .mockReturnValue(samplePayment());
    await renderRemote(routes, {
      path: '/booking/12/pay/success?paymentKey=k&orderId=12-order&amount=200000',
      replies: { 'POST /api/booking/{id}/card/confirm': confirm },
    });
    await screen.findByRole('heading', { name: '결제 결과를 받지 못했습니다' });
    expect(screen.queryByRole('link', { name: '결제 화면으로' })).toBeNull();
    await press('결과 다시 확인');
    await screen.findByRole('heading', { name: '결제가 완료되었습니다' });
  });
});

describe('after an attempt that came to nothing', () => {
  const paidAt = '2027-03-08T02:00:00.000Z';
  const paid = { booking: { status: '결제완료', paidAt }, ledger: { payments: [samplePayment()] } };
  const withCard = (fields) => ({ payments: [samplePayment({ applied: false, ...fields })] });
  const closed = '/booking/12/pay/fail?code=PAY_PROCESS_CANCELED';

  test('an unpaid booking was charged nothing, and can be paid', async () => {
    await renderRemote(routes, { path: closed, replies: bookingReplies() });
    await screen.findByText('결제창을 닫았습니다. 청구된 금액은 없습니다.');
    expect(screen.getByText('결제 화면으로')).toBeVisible();
  });

  test.each([
    ['이미 결제가 완료된 예약입니다', bookingReplies(paid)],
    [
      '결제한 뒤 취소된 예약입니다',
      bookingReplies({ booking: { status: '환불', paidAt, refundAmount: 1 } }),
    ],
    [
      '결제 금액을 돌려드립니다',
      bookingReplies({ booking: { status: '만료' }, ledger: withCard() }),
    ],
    [
      '결제 결과를 받지 못했습니다',
      { ...bookingReplies(), 'GET /api/booking/{id}': refusal('COMMON-0007') },
    ],
  ])('a closed window can still say %s', async (title, replies) => {
    await renderRemote(routes, { path: closed, replies });
    await screen.findByText(title);
    expect(screen.queryByText(/청구된 금액은 없습니다|결제 화면으로/)).toBeNull();
  });

  test('a charge that is still in flight is waited for', () => {
    const money = { booking: sampleBooking(), ledger: withCard({ status: 'CONFIRMING' }) };
    expect(outcomeAfterFailure(money, '')).toBe(CHECKING);
  });

  test.each([
    ['declined', samplePayment({ status: 'FAILED', applied: false })],
    ['refused', refusal('PAYMENT-0001')],
  ])('an older order that was %s does not hide the one that paid', async (_, reply) => {
    await renderRemote(routes, {
      path: '/booking/12/pay/success?paymentKey=k&orderId=12-order&amount=200000',
      replies: { ...bookingReplies(paid), 'POST /api/booking/{id}/card/confirm': reply },
    });
    expect(await screen.findByText('이미 결제가 완료된 예약입니다')).toBeVisible();
  });
});

test('a finished refund names the account that was paid', async () => {
  const at = '2027-03-08T02:00:00.000Z';
  const refund = {
    id: 1,
    method: 'TRANSFER',
    status: 'DONE',
    cause: 'CANCELLATION',
    amount: 1000,
    createdAt: at,
    completedAt: at,
    paidTo: '새은행 ****7666 (시험 회원)',
  };
  await renderRemote(routes, {
    path: '/booking/12/pay',
    replies: bookingReplies({ booking: { status: '환불' }, ledger: { refunds: [refund] } }),
  });
  expect(await screen.findByText(/새은행 \*{4}7666 \(시험 회원\) 계좌로 송금/)).toBeVisible();
});

describe('cancelling', () => {
  const paid = {
    booking: { status: '결제완료', paidAt: '2027-03-08T02:00:00.000Z', transfer: null },
    ledger: { payments: [samplePayment({ method: 'TRANSFER' })] },
  };
  const openCancel = (replies) =>
    renderRemote(routes, {
      path: '/booking/12/cancel',
      replies: { ...bookingReplies(paid), ...replies },
    });
  async function fill(values) {
    for (const [label, value] of Object.entries(values)) {
      fireEvent.change(await screen.findByLabelText(label), { target: { value } });
    }
  }
  const account = { 은행: '가상은행', 계좌번호: '110-222-333444', 예금주: '시험 회원' };
  async function cancel() {
    await userEvent.click(screen.getByText('예약 취소하기'));
    await userEvent.click(await screen.findByText('예약 취소', { selector: 'dialog button' }));
  }

  test('a refund that has shrunk is shown and asked for again, and typed text stays', async () => {
    let refundAmount = 200_000;
    const sent = [];
    await openCancel({
      'GET /api/booking/{id}/refund': () => samplePreview({ refundAmount }),
      'PUT /api/booking/{id}/refund-account': sampleLedger(),
      'POST /api/booking/{id}/cancel': ({ body }) => {
        sent.push(body);
        refundAmount = 180_000;
        return body.expectedRefund === refundAmount
          ? sampleBooking({ refundAmount })
          : refusal('BOOKING-0020');
      },
    });
    await fill({ ...account, '취소 사유 (선택)': '출장 변경' });
    await cancel();
    expect(await screen.findByRole('alert')).toHaveTextContent('환불 금액이 바뀌었습니다.');
    await cancel();

    await screen.findByText('예약을 취소했습니다.');
    expect(sent).toEqual(
      [200_000, 180_000].map((expectedRefund) => ({
        reason: '출장 변경',
        expectedRefund,
        expectedUnpaid: false,
      })),
    );
  });

  test('a charge in flight is announced, and the cancellation says that it saw nothing paid', async () => {
    const send = jest.fn(() => sampleBooking({ refundAmount: 0 }));
    await openCancel({
      ...bookingReplies({
        ledger: { payments: [samplePayment({ status: 'CONFIRMING', applied: false })] },
        preview: { paidAmount: 0, refundAmount: 0 },
      }),
      'POST /api/booking/{id}/cancel': send,
    });
    await screen.findByText(/카드 결제 결과를 확인하고 있습니다/);
    expect(screen.queryByText(/결제한 금액이 없어/)).toBeNull();
    await cancel();

    await screen.findByText('예약을 취소했습니다.');
    const [{ body, headers }] = send.mock.lastCall;
    expect([body.expectedUnpaid, headers.has('Idempotency-Key')]).toEqual([true, true]);
  });

  test('a refused account is marked at its field, and nothing is cancelled', async () => {
    const { calls } = await openCancel({
      'PUT /api/booking/{id}/refund-account': refusal('COMMON-0002', '숫자로 입력해 주세요.', {
        field: 'accountNo',
      }),
    });
    await fill({ ...account, 계좌번호: '모름' });
    await cancel();
    await screen.findByRole('alert');
    expect(screen.getByLabelText('계좌번호')).toHaveAccessibleDescription('숫자로 입력해 주세요.');
    expect(calls.map(({ name }) => name)).not.toContain('POST /api/booking/{id}/cancel');
  });
});
