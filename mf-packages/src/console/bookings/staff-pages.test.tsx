import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import { sampleBooking } from '../../payment/booking.fixture';
import routes from '../../routes';

const user = { userRole: 'OPERATOR' };
// Finding by text skips the style look-ups that make role queries slow beside antd.
const press = async (text) =>
  userEvent.click(await screen.findByText(text, { selector: 'button' }));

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
  await userEvent.type(screen.getByLabelText('반려 사유'), '만실');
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
  await userEvent.type(screen.getByLabelText('입금액'), '２0,000원');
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

test('refund rules are saved with their tiers in order, and past holidays kept', async () => {
  const sameDay = {
    daysBefore: 0,
    peakWeekday: 80,
    peakWeekend: 90,
    offPeakWeekday: 20,
    offPeakWeekend: 30,
  };
  const holidays = [
    { day: '2027-03-01', name: '삼일절' },
    { day: '2027-05-05', name: '어린이날' },
  ];
  const rules = { version: 3, graceHours: 24, tiers: [sameDay], peakSeasons: [], holidays };
  const { calls } = await renderRemote(routes, {
    path: '/console/refund-rules',
    user,
    replies: {
      'GET /api/console/refund-rules': rules,
      'PUT /api/console/refund-rules': jest
        .fn()
        .mockReturnValueOnce(refusal('COMMON-0002', '구간이 겹칩니다.', { field: 'tiers' }))
        .mockImplementation(({ body }) => body),
    },
  });
  await screen.findByText(/2028년 날짜도 예약할 수 있는데/);
  await press('구간 추가');
  await userEvent.type(screen.getByLabelText('2구간 남은 일수'), '7');
  await userEvent.click(screen.getByLabelText('2027-05-05 어린이날 삭제'));
  await userEvent.type(screen.getByLabelText('날짜'), '2028-01-01{Enter}');
  await press('공휴일 추가');
  await press('환불 규정 저장');
  await screen.findByText('구간이 겹칩니다.');
  await press('환불 규정 저장');

  await screen.findByText('환불 규정을 저장했습니다.');
  expect(calls.at(-1).body).toMatchObject({
    version: 3,
    tiers: [{ daysBefore: '7' }, sameDay],
    holidays: [holidays[0], { day: '2028-01-01', name: '임시공휴일' }],
  });
});
