import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import { quoteReplies } from '../booking-panel/quote.fixture';
import routes from '../routes';
import {
  REFUND_RULES,
  ROOM,
  SUITE,
  SURFING,
  closeAlert,
  detailOf,
  fill,
  press,
} from './package.fixture';

const STOCK = {
  options: [
    { id: ROOM.id, rooms: 5, nights: { '2027-04-06': 2 } },
    { id: SUITE.id, rooms: 2, nights: { '2027-04-06': 0 } },
  ],
};

async function open(detail, stock = STOCK, query = '', more = {}) {
  const replies = {
    'GET /api/package/{packageId}': detail,
    'GET /api/package/{packageId}/availability': stock,
    'GET /api/refund-rules': REFUND_RULES,
    ...quoteReplies(() => detail),
    ...more,
  };
  await renderRemote(routes, { path: `/packages/7${query}`, replies });
  await screen.findByRole('heading', { level: 1 });
}

const total = () => screen.getByText('총 금액').nextElementSibling.textContent;
const expectTotal = (text) => waitFor(() => expect(total()).toBe(text));
function pickDates(checkIn, checkOut) {
  fill('체크인', checkIn);
  fill('체크아웃', checkOut);
}

test('hashtags collapse after six', async () => {
  await open(detailOf({ hashTag: '#가 #나 #다 #라 #마 #바 #사 #아' }));
  const shown = () => within(screen.getByLabelText('해시태그')).getAllByText(/^#/).length;
  expect(shown()).toBe(6);
  press('+2');
  expect(shown()).toBe(8);
  press('− 접기');
  expect(shown()).toBe(6);
});

test('each business has a tab with its detail, an address and map links', async () => {
  await open(detailOf({ name: '<b>굵게</b>' }));
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('<b>굵게</b>');
  expect(screen.getByRole('tabpanel')).toHaveTextContent('파도 오피스 소개');

  fireEvent.click(screen.getByRole('tab', { name: /파도 호텔/ }));
  expect(screen.getByRole('tabpanel')).toHaveTextContent(/파도 호텔 소개.*객실 2종 보기/);
  expect(decodeURI(screen.getByLabelText(/카카오맵에서 파도 서핑/).href)).toContain(
    '속초시 가상로 3',
  );
});

test('rooms, work facts and what the price covers show with no tab pressed', async () => {
  const rooms = [{ ...ROOM, beds: '퀸 1개', sizeM2: 33 }, SUITE];
  await open(detailOf({ rooms, parking: true, pets: false, included: '<b>조식</b>\n수건' }));
  const list = (name) => screen.getByRole('list', { name });
  expect(list('객실 종류')).toHaveTextContent(
    /더블.*최대 2명 퀸 1개 33㎡ \(약 10평\) 99,990원.*스위트/,
  );
  expect(screen.getByText('20석')).toBeVisible();
  expect(list('편의')).toHaveTextContent(/^주차 가능$/);
  expect(list('객실 요금에 포함')).toHaveTextContent('<b>조식</b>수건');
  expect(list('따로 내는 것')).toHaveTextContent(/파도 서핑 50,000원부터.*수수료\(3%\)/);
});

test('the cancellation terms narrow from the rules to the dates, and then to won', async () => {
  await open(detailOf());
  const rates = await screen.findByRole('table', { name: '취소 시점별 환불 비율' });
  expect(rates).toHaveTextContent('3일 전까지50%40%전액전액');
  pickDates('2027-05-04', '2027-05-05');
  expect(rates).toHaveTextContent('취소 시점비수기 주말5월 1일 (토)까지전액5월 3일 (월)까지80%');
  press('더블 담기');
  expect(await screen.findByRole('table', { name: /환불 금액/ })).toHaveTextContent('1,234원');
});

test('the bar leads to the panel until the stay can be booked, and then to its confirmation', async () => {
  await open(detailOf(), STOCK, '?checkIn=2027-05-01&checkOut=2027-05-02&guests=3&options=1x1');
  const book = () => screen.getByRole('link', { name: '예약하기' });
  await screen.findByText('총 102,989원');
  fireEvent.click(book());
  expect(screen.getByRole('region', { name: /일정과 옵션/ })).toHaveFocus();

  press('더블 수량 늘리기');
  expect(book()).toHaveAttribute('href', '#booking');
  await screen.findByText('총 205,979원');
  expect(book().href).toMatch(/confirm\?package=7&guests=3&.*options=1x2&total=205979$/);
});

test('a bare package shows every empty state', async () => {
  const nothing = { office: null, accommodation: null, activities: [], minPrice: null };
  await open(detailOf({ ...nothing, guidance: '', caution: '', hashTag: '' }), { options: [] });
  for (const words of [
    '가격 정보 없음',
    '사진을 준비하고 있어요',
    '데이터가 없습니다.',
    '이용 안내가 없습니다.',
    '주의 사항이 없습니다.',
    '위치 정보가 없습니다.',
  ]) {
    expect(screen.getByRole('heading', { level: 1 }).closest('[data-boundary]')).toHaveTextContent(
      words,
    );
  }
});

test.each([
  ['PACKAGE-0001', '패키지를 찾을 수 없습니다.'],
  ['COMMON-0007', '패키지를 불러오지 못했습니다'],
])('%s shows "%s"', async (code, title) => {
  await open(refusal(code));
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(title);
});

test('an option is added once; rooms count by the night, and 3% is rounded down', async () => {
  await open(detailOf());
  fill('옵션 선택', ROOM.id);
  fill('옵션 선택', ROOM.id);
  await expectTotal('102,989원');

  pickDates('2027-05-01', '2027-05-04');
  fill('옵션 선택', SURFING.id);
  press('서핑 수량 늘리기');
  await expectTotal('411,969원');

  fill('서핑 수량', '0');
  expect(screen.getByLabelText('서핑 수량')).toHaveValue(1);
  press('더블 삭제');
  await expectTotal('51,500원');
});

test('a private package adds nothing, and needs no word of the stock', async () => {
  await open(detailOf({ regType: 'PRIVATE' }), refusal('COMMON-0007'));
  pickDates('2027-04-05', '2027-04-07');
  fill('옵션 선택', ROOM.id);
  await expectTotal('199,980원');
});

test('the panel says what stands between it and the confirmation', async () => {
  await open(detailOf());
  const steps = [
    ['체크인 날짜를 선택해 주세요.', () => pickDates('2027-04-05', '2027-04-05')],
    ['체크아웃은 체크인 이후 날짜여야 합니다.', () => fill('체크아웃', '2027-04-07')],
    ['옵션을 하나 이상 선택해 주세요.', () => (fill('옵션 선택', ROOM.id), fill('인원', '5'))],
    [/정원은 2명입니다/, () => fill('더블 수량', '3')],
    [/2개만 남아 있습니다/, () => fill('더블 수량', '2')],
  ];
  for (const [message, mend] of steps) {
    press('예약하기');
    await closeAlert(message);
    mend();
  }
  expect(location.pathname).toBe('/packages/7');
  expect(screen.getByRole('option', { name: /더블.*2개 남음/ })).toBeEnabled();
  expect(screen.getByRole('option', { name: /스위트.*매진/ })).toBeDisabled();
});

test('the choices are written to the address, and read from it', async () => {
  await open(detailOf(), STOCK, '?guests=2&options=1x1_999x1');
  await expectTotal('102,989원');

  pickDates('2027-05-01', '2027-05-0');
  fill('옵션 선택', SURFING.id);
  press('더블 삭제');
  expect(location.search).toBe('?guests=2&options=999x1_3x1&checkIn=2027-05-01');
});

describe('the quote', () => {
  const QUOTE = 'POST /api/package/{packageId}/quote';
  const CHOSEN = '?checkIn=2027-05-01&checkOut=2027-05-03&options=1x1';
  const detail = detailOf({ regType: 'PRIVATE' });
  const usual = quoteReplies(() => detail)[QUOTE];

  test("is the server's figure, which stays until the next one comes", async () => {
    let answer;
    const quote = (call) =>
      call.body.options[0].quantity === 1
        ? { ...usual(call), total: 230_000 }
        : new Promise((resolve) => (answer = () => resolve(usual(call))));
    await open(detail, STOCK, CHOSEN, { [QUOTE]: quote });
    await expectTotal('230,000원');
    press('더블 수량 늘리기');
    await waitFor(() => expect(answer).toBeDefined());
    expect(total()).toBe('230,000원');
    answer();
    await expectTotal('399,960원');
  });

  test('that fails keeps the choices, shows no old total, and can be asked for again', async () => {
    const answers = [usual, () => refusal('COMMON-0007'), usual];
    await open(detail, STOCK, CHOSEN, { [QUOTE]: (call) => answers.shift()(call) });
    await expectTotal('199,980원');
    press('더블 수량 늘리기');
    await screen.findByText(/고른 내용은 그대로/);
    expect([total(), screen.getByLabelText('더블 수량').value]).toEqual(['–', '2']);
    press('금액 다시 확인');
    await expectTotal('399,960원');
  });

  test('that a minimum stay refuses says so, and stops the booking', async () => {
    await open(detail, STOCK, CHOSEN, { [QUOTE]: refusal('BOOKING-0025', '3박 이상입니다.') });
    await screen.findByText('3박 이상입니다.');
    press('예약하기');
    await closeAlert('3박 이상입니다.');
    expect(location.pathname).toBe('/packages/7');
  });
});
