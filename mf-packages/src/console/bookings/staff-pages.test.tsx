import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import { sampleBooking, sampleLedger, samplePayment } from '../../payment/booking.fixture';
import routes from '../../routes';

const user = { userRole: 'OPERATOR' };
// Role queries and userEvent both look up styles, which is slow beside antd.
const press = async (text) =>
  fireEvent.click(await screen.findByText(text, { selector: 'button' }));
const fill = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

function openInbox(booking, replies, search = '') {
  return renderRemote(routes, {
    path: `/console/bookings${search}`,
    user,
    replies: {
      'GET /api/console/bookings': { content: [booking], last: true, totalElements: 1 },
      'GET /api/console/bookings/counts': { approval: 1, payment: 0, arrivals: 0, flagged: 0 },
      ...replies,
    },
  });
}

test('a search looks through every booking, and the export follows it', async () => {
  const { calls } = await openInbox(sampleBooking({ status: '새로운상태' }));
  await screen.findByText('새로운상태');
  await userEvent.type(screen.getByLabelText('예약 검색'), '손님{Enter}');

  expect(calls.at(-1).query).toMatchObject({ view: 'all', q: '손님' });
  expect(screen.getByText('엑셀로 내려받기').search).toBe(
    `?view=all&q=${encodeURIComponent('손님')}`,
  );
});

test('a page past the end gives way to the first, with its filters', async () => {
  const list = ({ query }) => ({
    content: query.page === '0' ? [sampleBooking({ status: '새로운상태' })] : [],
    last: true,
    totalElements: 1,
  });
  await openInbox(null, { 'GET /api/console/bookings': list }, '?view=payment&page=2');
  await screen.findByText('새로운상태');
  expect(location.search).toBe('?view=payment');
});

test('a refused rejection keeps its reason', async () => {
  await openInbox(sampleBooking({ status: '승인대기' }), {
    'POST /api/console/bookings/{id}/reject': refusal('BOOKING-0018'),
  });
  await press('반려');
  fill('반려 사유', '만실');
  await press('반려하기');

  await screen.findByText('지금 상태에서는 처리할 수 없는 예약입니다.');
  expect(screen.getByLabelText('반려 사유')).toHaveValue('만실');
});

test('a wrong deposit is called out first, and its retry carries the same key', async () => {
  const deposit = jest
    .fn()
    .mockReturnValueOnce(refusal('COMMON-0007'))
    .mockReturnValue(sampleBooking());
  await openInbox(sampleBooking(), { 'POST /api/console/bookings/{id}/deposit': deposit });
  await press('입금 확인');
  fill('입금액', '２0,000원');
  await screen.findByText(/결제할 금액과 다릅니다/);
  await press('환불 대상으로 기록');
  await screen.findByText(/잠시 연결할 수 없습니다/);
  await press('환불 대상으로 기록');

  await screen.findByText('결제로 처리하지 않고 환불 대상으로 기록했습니다.');
  const [first, second] = deposit.mock.calls.map(([{ body, headers }]) => [
    body,
    headers.get('Idempotency-Key'),
  ]);
  expect(first).toEqual([{ amount: '20000', notDue: false }, expect.stringMatching(/\d/)]);
  expect(second).toEqual(first);
});

const keyOf = ([{ headers }]) => headers.get('Idempotency-Key');

test('an approval whose reply was lost is sent again under its key, and keeps its row', async () => {
  const waiting = [sampleBooking({ status: '승인대기' })];
  const approve = jest.fn(() => (waiting.pop() ? refusal('COMMON-0007') : sampleBooking()));
  await openInbox(null, {
    'GET /api/console/bookings': () => ({
      content: waiting,
      last: true,
      totalElements: waiting.length,
    }),
    'POST /api/console/bookings/{id}/approve': approve,
  });
  await press('승인');
  await screen.findByText(/잠시 연결할 수 없습니다/);
  await press('확인');
  await press('승인');

  await screen.findByText('승인 완료');
  const [first, second] = approve.mock.calls.map(keyOf);
  expect([first, second]).toEqual([expect.stringMatching(/\d/), first]);
});

describe("a booking's page", () => {
  const paid = {
    status: '결제완료',
    paidAt: '2027-03-08T02:00:00.000Z',
    deadline: null,
    version: 2,
  };
  const openBooking = (read, { replies, method = 'TRANSFER', as = user } = {}) =>
    renderRemote(routes, {
      path: '/console/bookings/12',
      user: as,
      replies: {
        'GET /api/console/bookings/{id}': () => sampleBooking(read()),
        'GET /api/console/bookings/{id}/payments': () =>
          sampleLedger({ payments: read().paidAt ? [samplePayment({ method })] : [] }),
        ...replies,
      },
    });

  test('asks again before cancelling what was paid and used after the dialog opened', async () => {
    let saved = { version: 1 };
    const cancel = jest.fn(({ body }) =>
      body.version === saved.version
        ? sampleBooking({ status: '환불대기' })
        : refusal('COMMON-0012', '그사이 예약이 바뀌었습니다.', { version: saved.version }),
    );
    await openBooking(() => saved, {
      replies: { 'POST /api/console/bookings/{id}/cancel': cancel },
    });
    await press('예약 취소');
    await screen.findByText(/환불할 금액은 없습니다/);
    saved = { ...paid, used: ['조식 2개 사용'] };
    fireEvent(window, new Event('visibilitychange'));
    await screen.findByText(/결제한 200,000원이 전액 환불됩니다/);
    expect(screen.getByText('이미 이용한 내역: 조식 2개 사용')).toBeInTheDocument();
    fill('취소 사유', '시설 점검');
    await press('취소하기');
    await screen.findByText('그사이 예약이 바뀌었습니다.');
    await press('취소하기');

    await screen.findByText('예약을 취소했습니다.');
    expect(cancel.mock.calls.map(([{ body }]) => body.version)).toEqual([1, 2]);
  });

  test('lets an operator strike out the deposit, and names who did', async () => {
    let saved = paid;
    const strike = jest.fn(({ body: { reason } }) => {
      const move = {
        status: '결제대기',
        by: '운영자',
        name: '김운영',
        reason,
        createdAt: paid.paidAt,
      };
      saved = { history: [move], version: 3 };
      return sampleBooking(saved);
    });
    await openBooking(() => saved, {
      replies: { 'POST /api/console/bookings/{id}/deposit/strike': strike },
    });
    await press('입금 기록 지우기');
    await screen.findByText(/예약은 결제대기로 돌아가고/);
    fill('사유', '다른 예약의 입금');
    await press('기록 지우기');

    await screen.findByText(/김운영 \(운영자\)/);
    await screen.findByText('입금 확인');
    expect(strike.mock.lastCall[0].body).toEqual({ reason: '다른 예약의 입금', version: 2 });
    expect(keyOf(strike.mock.lastCall)).toMatch(/\d/);
  });

  test.each([
    ['to a host', { as: { userRole: 'HOST' } }],
    ['for a card', { method: 'CARD' }],
  ])('offers no strike %s', async (_, options) => {
    await openBooking(() => paid, options);
    await screen.findByText('예약 취소');
    expect(screen.queryByText('입금 기록 지우기')).toBeNull();
  });
});
