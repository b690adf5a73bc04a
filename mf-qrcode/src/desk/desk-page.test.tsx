import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { choose } from '@workation/shared/testing/choose';
import type { RecordedCall } from '@workation/shared/testing/fake-network';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';

const CODE = '1234567890'.repeat(4);
const MEALS = { id: 5, productName: '식당', name: '조식', productCategory: 'RESTAURANT' };
const PERSON = {
  passId: 7,
  version: 3,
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

const RECORD = {
  id: 1,
  div: 'I',
  createdAt: '2027-03-06T06:00:00Z',
  staffName: null,
  undoReason: null,
  correctionReason: null,
};
const ROOM = {
  id: 6,
  productName: '숙소',
  name: '더블',
  productCategory: 'ACCOMMODATION',
  quantity: 1,
  version: 9,
};
const CHECKED_IN = {
  ...CARD,
  bookingOptions: [{ ...ROOM, records: [{ ...RECORD, quantity: 1 }] }],
};
const INSIDE = { ...CARD, people: [{ ...PERSON, inside: true, scans: [RECORD] }] };
const ENDED = {
  endDate: '2027-03-07',
  refusal: { errorCode: 'CHECKIN-0004', message: '이용 기간이 아닙니다.' },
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

async function typeTime(label, time) {
  await userEvent.click(screen.getByLabelText(label));
  await userEvent.paste(time);
  await userEvent.keyboard('{Enter}');
}

async function giveReason(action) {
  await userEvent.click(screen.getByLabelText('사유'));
  await userEvent.paste('확인함');
  await userEvent.click(screen.getByText(action));
}

const correctHours = async () =>
  userEvent.click(within(await screen.findByLabelText(PERSON.name)).getByText('정정'));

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

test('at the office door a scan records by itself, and one that was not counted says so', async () => {
  const cards = [CARD];
  const sent = await openDesk({
    'GET /api/console/desk/pass': () => cards.shift() ?? INSIDE,
    'POST /api/console/checkins': INSIDE,
  });
  await choose('스캔하면', '바로 오피스 입실·퇴실');
  await scan();
  await screen.findByText('예시 참가자 님 입실을 기록했습니다.');
  expect(sent()).toEqual([{ code: CODE, div: 'I' }]);

  await scan();
  await screen.findByText('예시 참가자 님은 방금 입실해서 다시 기록하지 않았습니다.');
});

test('whoever is still inside after the last midnight is scanned out', async () => {
  const sent = await openDesk({ 'GET /api/console/desk/pass': { ...INSIDE, ...ENDED } });
  await choose('스캔하면', '바로 오피스 입실·퇴실');
  await scan();

  await waitFor(() => expect(sent()).toEqual([{ code: CODE, div: 'O' }]));
  expect(screen.getByText('퇴실', { selector: 'button' })).toBeEnabled();
});

test('an undo takes the banner of its record away', async () => {
  await openDesk({
    'GET /api/console/desk/pass': CHECKED_IN,
    'POST /api/console/checkins/{id}/undo': CHECKED_IN,
  });
  await scan();
  await userEvent.click(await screen.findByText('체크아웃'));
  await screen.findByText(/체크아웃을 기록했습니다/);
  await userEvent.click(screen.getByText('되돌리기'));
  await giveReason('기록 취소');

  await screen.findByText('기록 취소 완료');
  expect(screen.queryByText(/기록했습니다/)).toBeNull();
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
  await correctHours();
  await typeTime('시각', '18:00');
  await giveReason('기록 정정');

  await screen.findByText('기록 정정 완료');
  expect(sent()).toEqual([
    { passId: 7, div: 'O', day: '2027-03-07', time: '18:00', reason: '확인함', version: 3 },
  ]);
});

test('a time that is retyped just before the click is the one that is sent', async () => {
  const sent = await openDesk({ 'POST /api/console/office-scans': CARD });
  await scan();
  await correctHours();
  await typeTime('시각', '18:00');
  fireEvent.change(screen.getByLabelText('사유'), { target: { value: '확인함' } });

  const time = screen.getByLabelText('시각');
  fireEvent.click(time);
  fireEvent.focus(time);
  fireEvent.change(time, { target: { value: '19:30' } });
  fireEvent.blur(time);
  fireEvent.click(screen.getByText('기록 정정'));

  await screen.findByText('기록 정정 완료');
  expect(sent()).toMatchObject([{ time: '19:30' }]);
});

test('a whole visit is supplied, and says when it runs past midnight', async () => {
  const sent = await openDesk({ 'POST /api/console/office-visits': CARD });
  await scan();
  await correctHours();
  await userEvent.click(screen.getByLabelText('입실과 퇴실'));
  await screen.findByLabelText('입실 시각');
  await typeTime('입실 시각', '19:00');
  await typeTime('퇴실 시각', '00:10');
  await screen.findByText('다음 날 00:10까지 5시간 10분 근무');
  await giveReason('기록 정정');

  await screen.findByText('기록 정정 완료');
  expect(sent()).toEqual([
    { passId: 7, day: '2027-03-07', from: '19:00', to: '00:10', reason: '확인함', version: 3 },
  ]);
});

test('a forgotten check-out is supplied after the stay, once though its reply is lost', async () => {
  const keys: (string | null)[] = [];
  const moved = {
    ...CHECKED_IN,
    bookingOptions: [{ ...CHECKED_IN.bookingOptions[0], version: 10 }],
  };
  const sent = await openDesk({
    'GET /api/console/desk/pass': () => ({ ...(keys.length ? moved : CHECKED_IN), ...ENDED }),
    'POST /api/console/desk/bookings/{id}/records': ({ headers }: RecordedCall) =>
      keys.push(headers.get('Idempotency-Key')) === 1 ? refusal('COMMON-0007') : moved,
  });
  await scan();
  await userEvent.click(await screen.findByLabelText('더블 정정'));
  await typeTime('시각', '11:00');
  await giveReason('기록 정정');
  await within(screen.getByRole('dialog')).findByRole('alert');
  await userEvent.click(screen.getByText('기록 정정'));

  await screen.findByText('기록 정정 완료');
  const body = { bookingOptionId: 6, div: 'O', day: '2027-03-07', time: '11:00', reason: '확인함' };
  expect(sent()).toEqual(Array(2).fill({ ...body, version: 9 }));
  expect(keys).toEqual([expect.any(String), keys[0]]);
});
