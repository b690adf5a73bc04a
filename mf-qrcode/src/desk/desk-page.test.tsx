import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { choose } from '@workation/shared/testing/choose';
import type { RecordedCall } from '@workation/shared/testing/fake-network';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';

const CODE = '1234567890'.repeat(4);
const MEALS = { id: 5, productName: '식당', name: '조식', productCategory: 'RESTAURANT' };
const PERSON = {
  passId: 7,
  code: CODE,
  name: '예시 참가자',
  scanned: true,
  requiredMinutes: 240,
  todayMinutes: 0,
  inside: false,
  missingOutDays: ['2027-03-07'],
  scans: [],
};
const CARD = {
  id: 12,
  guestName: '시험 회원',
  packageName: '속초 바다 워케이션',
  startDate: '2027-03-06',
  endDate: '2027-03-10',
  headcount: 2,
  status: '결제완료',
  code: CODE,
  refusal: null,
  bookingOptions: [{ ...MEALS, quantity: 4, records: [] }],
  people: [PERSON],
};

async function openDesk(replies) {
  const { calls } = await renderRemote(routes, {
    path: '/console/desk',
    user: { userRole: 'HOST' },
    replies: {
      'GET /api/console/desk/bookings': { content: [CARD], last: true },
      'GET /api/console/desk/missing-outs': [],
      'GET /api/console/desk/pass': CARD,
      'POST /api/console/checkins': CARD,
      ...replies,
    },
  });
  return () => calls.filter(({ name }) => name.startsWith('POST')).map(({ body }) => body);
}

async function scan() {
  await userEvent.click(screen.getByLabelText('QR 코드, 예약번호 또는 이름'));
  await userEvent.paste(CODE);
  await userEvent.keyboard('{Enter}');
}

test('uses two of four meals, saying how many it saw as used', async () => {
  const sent = await openDesk();
  await scan();
  await choose('조식 사용 수량', '2개');
  await userEvent.click(screen.getByText('사용 처리'));

  await screen.findByText('조식 2개 사용을 기록했습니다.');
  expect(sent()).toEqual([
    { code: CODE, bookingOptionId: 5, div: 'U', quantity: 2, expectedUsed: 0 },
  ]);
});

test("a refused pass replaces the last guest's card", async () => {
  const replies = [CARD, refusal('CHECKIN-0006')];
  await openDesk({ 'GET /api/console/desk/pass': () => replies.shift() });
  await scan();
  await screen.findByText('시험 회원 님');
  await scan();

  await screen.findByText('다른 호스트의 예약입니다.');
  expect(screen.queryByText('시험 회원 님')).toBeNull();
});

test('a booking found in the list says why nothing can be recorded', async () => {
  const unpaid = { errorCode: 'CHECKIN-0002', message: '아직 결제되지 않은 예약입니다.' };
  await openDesk({ 'GET /api/console/desk/bookings/{id}': { ...CARD, refusal: unpaid } });
  await userEvent.click(await screen.findByText('시험 회원'));

  await screen.findByText(unpaid.message);
  expect(screen.getByText('사용 처리')).toBeDisabled();
});

test('at the office door a scan records by itself, and a double scan counts once', async () => {
  const sent = await openDesk();
  await choose('스캔하면', '바로 오피스 입실·퇴실');
  jest.spyOn(performance, 'now').mockReturnValue(1000);
  await scan();
  await scan();

  await screen.findByText('예시 참가자 님 입실을 기록했습니다.');
  expect(sent()).toEqual([{ code: CODE, div: 'I' }]);
  jest.restoreAllMocks();
});

test('a retried entry keeps its key, and the next entry gets its own', async () => {
  const keys: (string | null)[] = [];
  const record = { createdAt: '2027-03-08T00:00:00Z', staffName: null, undoReason: null };
  const scans = ['I', 'O'].map((div, id) => ({ ...record, id, div, correctionReason: null }));
  await openDesk({
    // Both replies are lost. The second entry was stored, and another desk saw the guest out.
    'GET /api/console/desk/pass': () =>
      keys.length < 2 ? CARD : { ...CARD, people: [{ ...PERSON, scans }] },
    'POST /api/console/checkins': ({ headers }: RecordedCall) => {
      keys.push(headers.get('Idempotency-Key'));
      return refusal('COMMON-0007');
    },
  });
  await scan();
  const enter = await screen.findByText('입실');
  for (const count of [1, 2, 3]) {
    await userEvent.click(enter);
    await waitFor(() => expect(keys).toHaveLength(count));
    await waitFor(() => expect(screen.getByText('사용 처리')).not.toHaveAttribute('aria-busy'));
  }

  expect(keys[1]).toBe(keys[0]);
  expect(keys[2]).not.toBe(keys[0]);
});

test('a missing scan out is supplied for its own day, with a reason', async () => {
  const sent = await openDesk({ 'POST /api/console/office-scans': CARD });
  await scan();
  await userEvent.click(await screen.findByText('정정'));
  await userEvent.click(screen.getByLabelText('시각'));
  await userEvent.paste('18:00');
  await userEvent.keyboard('{Enter}');
  await userEvent.click(screen.getByLabelText('사유'));
  await userEvent.paste('확인함');
  await userEvent.click(screen.getByText('기록 정정'));

  await screen.findByText('기록 정정 완료');
  expect(sent()).toEqual([
    { passId: 7, div: 'O', day: '2027-03-07', time: '18:00', reason: '확인함' },
  ]);
});
