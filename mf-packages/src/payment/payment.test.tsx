import { fireEvent, screen, waitFor, within } from '@testing-library/react';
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

  test("the window is opened with the server's order, and closing it is no error", async () => {
    const requestPayment = jest
      .fn()
      .mockRejectedValueOnce({ code: 'USER_CANCEL' })
      .mockRejectedValue({});
    window.TossPayments = () => ({ payment: () => ({ requestPayment }) });
    await openPay({}, { 'POST /api/booking/{id}/card/order': order });

    await press('카드로 200,000원 결제');
    expect(requestPayment).toHaveBeenCalledWith(
      expect.objectContaining({
        orderId: '12-order',
        amount: { currency: 'KRW', value: 200_000 },
        successUrl: `${location.origin}/booking/12/pay/success`,
      }),
    );
    expect(screen.queryByRole('alert')).toBeNull();
    await press('카드로 200,000원 결제');
    expect(await screen.findByRole('alert')).toHaveTextContent('결제창을 열지 못했습니다.');
  });

  test('coming back from the window with Back leaves the card button working', async () => {
    const requestPayment = jest.fn(() => new Promise(() => {}));
    window.TossPayments = () => ({ payment: () => ({ requestPayment }) });
    await openPay({}, { 'POST /api/booking/{id}/card/order': order });
    await press('카드로 200,000원 결제');
    fireEvent(window, new Event('pageshow'));
    await waitFor(() => expect(cardButton()).not.toHaveAttribute('aria-busy'));
    await press('카드로 200,000원 결제');
    expect(requestPayment).toHaveBeenCalledTimes(2);
  });

  test('no way to pay is offered while a card outcome is unknown', async () => {
    await openPay({
      ledger: { payments: [samplePayment({ status: 'CONFIRMING', applied: false })] },
    });
    await screen.findByText(/다시 결제하지 말고/);
    expect([cardButton(), screen.queryByText('계좌이체')]).toEqual([null, null]);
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
      [200_000, 180_000].map((expectedRefund) => ({ reason: '출장 변경', expectedRefund })),
    );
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
