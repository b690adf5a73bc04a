import { cleanup, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';

const record = (div, quantity = 1) => ({ div, quantity, createdAt: '2027-03-08T06:05:00Z' });
const line = (id, productCategory, qrCheckins) => ({
  id,
  productName: `업체 ${id}`,
  name: `상품 ${id}`,
  quantity: 4,
  productCategory,
  qrCheckins,
});
const PASS = {
  id: 12,
  packageName: '속초 바다 워케이션',
  startDate: '2027-03-08',
  endDate: '2027-03-10',
  headcount: 2,
  status: '결제완료',
  attendance: null,
  bookingOptions: [
    line(1, 'ACCOMMODATION', [record('I'), record('O'), record('X')]),
    line(2, 'RESTAURANT', [record('U', 3)]),
  ],
};

const show = (reply, path = '/qrcode/123') =>
  renderRemote(routes, { path, user: null, replies: { 'GET /api/qr': reply } });
const refresh = () => userEvent.click(screen.getByRole('button', { name: '새로고침' }));
const valueOf = (label) => screen.getAllByText(label)[0].nextElementSibling.textContent;

// jsdom cannot paint; the browser tests decode the real picture.
beforeEach(() => jest.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null));

test('only the code and the refresh button show until the reservation arrives', async () => {
  const { calls } = await show(() => new Promise(() => undefined), '/qrcode/a/b%20c');
  expect(screen.getByRole('img', { name: '예약 QR 코드' })).toBeVisible();
  expect(screen.getAllByRole('button').map((button) => button.textContent)).toEqual(['새로고침']);
  expect(screen.queryByText('예약 정보')).toBeNull();
  expect(calls[0].query).toEqual({ code: 'a/b c' });
});

test('shows the reservation, with a card for each record', async () => {
  await show(PASS);
  await screen.findByRole('heading', { name: '예약 정보' });
  expect(
    ['예약번호', '일정', '인원수', '숙소 이름', '패키지 상세', '예약수량'].map(valueOf),
  ).toEqual(['12', '2027-03-08 ~ 2027-03-10', '2명', '업체 1', '상품 1', '4']);
  expect(screen.getAllByRole('listitem').map((card) => card.textContent)).toEqual([
    '체크인2027. 3. 8. 15:05',
    '체크아웃2027. 3. 8. 15:05',
    '사용 내역2027. 3. 8. 15:05',
    '사용수량3사용일시2027. 3. 8. 15:05',
  ]);
});

test('an outage keeps the reservation on show; a cancellation takes it away', async () => {
  const replies = [PASS, refusal('COMMON-0007'), refusal('CHECKIN-0003')];
  await show(() => replies[0]);
  await screen.findByText('예약 정보');
  replies.shift();
  await refresh();
  await screen.findByText(/최신 내역이 아닐 수 있습니다/);
  expect(screen.getByText('예약 정보')).toBeVisible();

  replies.shift();
  await refresh();
  expect(await screen.findByRole('alert')).toHaveTextContent('취소된 예약입니다.');
  expect(screen.queryByText('예약 정보')).toBeNull();
});

test.each(['CHECKIN-0003', 'CHECKIN-0002'])(
  'a pass opens again with no answer, until it has been refused with %s',
  async (code) => {
    async function reopen(reply, awaited) {
      cleanup();
      await show(reply);
      await screen.findByText(awaited);
      return screen.queryByText('예약 정보') !== null;
    }
    const noNetwork = () => Promise.reject(new TypeError('Failed to fetch'));

    await reopen(PASS, /방금 확인한 내용/);
    expect(await reopen(noNetwork, /연결이 끊겨/)).toBe(true);
    expect(await reopen(refusal(code), /예약입니다/)).toBe(false);
    expect(await reopen(noNetwork, /불러오지 못했습니다/)).toBe(false);
  },
);

test("a participant's pass shows today's hours and a missing scan out", async () => {
  const hours = { requiredMinutes: 240, todayMinutes: 130, inside: true };
  const earlierDays = [{ day: '2027-03-06', minutes: 310 }];
  await show({ ...PASS, attendance: { ...hours, earlierDays, missingOutDays: ['2027-03-07'] } });
  expect(await screen.findByText(/오늘 근무/)).toHaveTextContent('오늘 근무 2시간 10분 / 4시간');
  expect(screen.getByText(/3월 7일 \(일\) 퇴실 기록이 없거나/)).toBeVisible();
  expect(screen.getByText('3월 6일 (토) 5시간 10분')).toBeVisible();
});
