import { act, cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import { quoteReplies } from '../booking-panel/quote.fixture';
import { ROOM, SUITE, SURFING, closeAlert, detailOf, press } from '../detail/package.fixture';
import routes from '../routes';
import { confirmationPath } from './draft';

const REQUEST = 'POST /api/booking/{packageId}';
const SELECTION = {
  checkIn: '2027-04-05',
  checkOut: '2027-04-07',
  headcount: 2,
  options: [
    { id: ROOM.id, quantity: 1 },
    { id: SURFING.id, quantity: 2 },
  ],
};
// Of the booking that it made, the page reads only whether it is an instant one.
const ACCEPTED = Response.json({});

const DRAFT = { packageId: 7, selection: SELECTION, total: 308_979 };

async function open(detail, answer = ACCEPTED, { replies, ...options } = {}) {
  let served;
  const { calls } = await renderRemote(routes, {
    path: confirmationPath(DRAFT),
    ...options,
    replies: {
      'GET /api/package/{packageId}': () =>
        (served = typeof detail === 'function' ? detail() : detail),
      'GET /api/package': { content: [], last: true },
      ...quoteReplies(() => served),
      [REQUEST]: answer,
      ...replies,
    },
  });
  await screen.findByText('예약 확인');
  if (calls.some(({ name }) => name.endsWith('/quote'))) await screen.findByText('1,234원');
  return () => calls.filter(({ name }) => name === REQUEST);
}

const agreeToAll = () => fireEvent.click(screen.getByRole('checkbox', { name: '전체 동의' }));

test.each([null, '{broken', '{"selection":1}'])(
  'with %s stored, there is nothing to confirm',
  async (stored) => {
    if (stored) sessionStorage.setItem('bookingDraft', stored);
    await renderRemote(routes, { path: '/packages/confirm' });
    expect(screen.getByRole('heading')).toHaveTextContent('데이터를 불러올 수 없습니다.');
  },
);

test.each([
  'package=7&total=1&checkIn=2027-04-05&checkOut=2027-04-07',
  'package=7&total=1&checkIn=2027-04-07&checkOut=2027-04-05&options=1x1',
  'package=..&total=1&checkIn=2027-04-05&checkOut=2027-04-07&options=1x1',
])('?%s is nothing to confirm', async (query) => {
  await renderRemote(routes, { path: `/packages/confirm?${query}` });
  expect(screen.getByRole('heading')).toHaveTextContent('데이터를 불러올 수 없습니다.');
});

test('a draft that the previous release left in the tab still opens', async () => {
  sessionStorage.setItem('bookingDraft', JSON.stringify({ ...DRAFT, requestKey: '1-2' }));
  await open(detailOf(), ACCEPTED, { path: '/packages/confirm' });
  expect(screen.getByRole('list', { name: '선택한 옵션' })).toHaveTextContent(/더블.*서핑/);
});

test('a government package is sent once, after both consents, as the specified form', async () => {
  const sent = await open(detailOf());
  expect(screen.getByText('000-00-00015')).toBeVisible();
  expect(screen.getByText(/통신판매중개자/)).toBeVisible();
  expect(await screen.findByText('1,234원')).toBeVisible();

  for (const consent of [/개인정보 수집·이용/, /정책 지원금 대리 신청/]) {
    press('예약 요청하기');
    await closeAlert(consent);
    fireEvent.click(screen.getByRole('checkbox', { name: consent }));
  }
  press('예약 요청하기');
  press('예약 요청하기');
  await closeAlert('예약이 완료되었습니다.');

  await waitFor(() => expect(location.pathname).toBe('/packages'));
  expect(sent().map(({ body }) => String(new URLSearchParams([...body])))).toEqual([
    'startDate=2027-04-05&endDate=2027-04-07&headcount=2&optionId=1&optionId=3' +
      '&optionQuantity=1&optionQuantity=2&privacy=on&proxy=on&expectedTotal=308979&knownBooking=0',
  ]);
});

test('a private package asks for one consent', async () => {
  await open(detailOf({ regType: 'PRIVATE' }));
  expect(screen.getAllByRole('checkbox').map(({ name }) => name)).toEqual(['', 'privacy']);
});

test('전체 동의 follows the consents, which come before the button', async () => {
  await open(detailOf());
  const [all, privacy, proxy] = screen.getAllByRole('checkbox');
  agreeToAll();
  fireEvent.click(proxy);
  expect([all, privacy, proxy].map(({ checked }) => checked)).toEqual([false, true, false]);
  expect(proxy).toAppearBefore(screen.getByRole('button', { name: '예약 요청하기' }));
});

describe('what the host is told', () => {
  const profile = { name: '시험', userId: '', provider: 'LOCAL', company: null, businessNo: null };
  const replies = { 'GET /api/member/profile': { ...profile, phoneNum: '01012345678' } };
  const type = (label, value) =>
    fireEvent.change(screen.getByLabelText(label), { target: { value } });

  test('begins with the profile’s number, and a malformed one stops the request', async () => {
    const sent = await open(detailOf(), ACCEPTED, { replies });
    expect(screen.getByLabelText('휴대폰 번호')).toHaveValue('010-1234-5678');
    agreeToAll();
    type('휴대폰 번호', '010-1234');
    type('도착 예정 시각', '18:30');
    type('요청 사항', '늦습니다');
    press('예약 요청하기');
    await closeAlert(/휴대폰 번호를 정확히/);
    await waitFor(() => expect(screen.getByLabelText('휴대폰 번호')).toHaveFocus());

    type('휴대폰 번호', '010.9876.5432');
    press('예약 요청하기');
    await closeAlert('예약이 완료되었습니다.');
    expect(
      sent().map(({ body }) => ['phone', 'arrivalTime', 'note'].map((name) => body.get(name))),
    ).toEqual([['010.9876.5432', '18:30', '늦습니다']]);
  });

  test('outlasts a reload', async () => {
    await open(detailOf(), ACCEPTED, { replies });
    type('요청 사항', '늦습니다');
    cleanup();
    await open(detailOf(), ACCEPTED, { replies });
    expect(screen.getByLabelText('요청 사항')).toHaveValue('늦습니다');
  });
});

test('a package that became instant under the page still leads to payment', async () => {
  await open(detailOf(), Response.json({ id: 31, isInstant: true }));
  agreeToAll();
  press('예약 요청하기');
  await waitFor(() => expect(location.pathname).toBe('/booking/31/pay'));
});

test('a price that changed is shown, and asked for again', async () => {
  const details = [detailOf(), detailOf({ rooms: [{ ...ROOM, price: 150_000 }] })];
  const answers = [refusal('BOOKING-0016'), ACCEPTED];
  const sent = await open(
    () => details.shift(),
    () => answers.shift(),
  );
  agreeToAll();
  press('예약 요청하기');
  await closeAlert(/가격이 변경되었습니다/);
  expect(screen.getByText(/308,979원에서 412,000원으로/)).toBeVisible();

  press('예약 요청하기');
  await closeAlert('예약이 완료되었습니다.');
  expect(sent().map(({ body }) => body.get('expectedTotal'))).toEqual(['308979', '412000']);
});

test('a sold-out room leads back to the panel, keeping the consents meanwhile', async () => {
  await open(detailOf(), refusal('PACKAGE-0002'));
  agreeToAll();
  press('예약 요청하기');
  await closeAlert(/남은 객실이 없습니다/);
  expect(screen.getAllByRole('checkbox', { checked: true })).toHaveLength(3);

  fireEvent.click(screen.getByText('다른 날짜나 옵션 고르기'));
  expect(await screen.findByLabelText('서핑 수량')).toHaveValue(2);
});

test('an option that is no longer sold cannot be requested', async () => {
  await open(detailOf({ rooms: [SUITE] }));
  expect(screen.getByRole('alert')).toHaveTextContent('판매가 끝난 옵션');
  expect(screen.getByText('예약 요청하기')).toBeDisabled();
});

test('a stay whose check-in has passed leads back to the panel', async () => {
  const selection = { ...SELECTION, checkIn: '2027-03-07', checkOut: '2027-03-09' };
  await open(detailOf(), ACCEPTED, { path: confirmationPath({ ...DRAFT, selection }) });
  expect(screen.getByRole('alert')).toHaveTextContent('오늘 이후');
  expect(screen.getByText('예약 요청하기')).toBeDisabled();
  expect(screen.getByText('다른 날짜나 옵션 고르기')).toBeVisible();
});

test('a package retired meanwhile says so, and offers other packages instead of a retry', async () => {
  const details = [detailOf(), refusal('PACKAGE-0001')];
  await open(() => details.shift(), refusal('BOOKING-0002'));
  agreeToAll();
  press('예약 요청하기');

  await screen.findByRole('heading', { name: '지금은 예약할 수 없는 패키지입니다.' });
  expect(screen.queryByRole('button', { name: /예약 요청하기|다시 시도/ })).toBeNull();
  expect(screen.getByRole('link', { name: '다른 패키지 보기' })).toBeVisible();
});

test('with no programme, the fee says what it is for and that this stay gets nothing', async () => {
  await open(detailOf());
  expect(screen.getByText('공공 패키지 수수료(3%)').parentElement).toHaveTextContent(
    /8,999원.*대리 신청 업무의 운영비.*이 예약은 지원금을 받지 않습니다/,
  );
});

test('a member who has booked these nights is told, and may look or go on', async () => {
  const told = () =>
    Response.json(
      { errorCode: 'BOOKING-0030', message: '예약번호 31, 승인대기.', details: { bookingId: 31 } },
      { status: 409 },
    );
  const sent = await open(detailOf(), ({ body }) =>
    body.get('knownBooking') === '31' ? ACCEPTED : told(),
  );
  async function sendAndAnswer(label) {
    press('예약 요청하기');
    await screen.findByText('예약번호 31, 승인대기.');
    await act(async () => fireEvent.click(screen.getByText(label, { selector: 'dialog button' })));
  }
  agreeToAll();

  await sendAndAnswer('취소');
  expect(screen.getByText('예약번호 31 보기')).toHaveAttribute('href', '/mypage/booking/31');
  await sendAndAnswer('하나 더 예약');
  await closeAlert('예약이 완료되었습니다.');
  expect(sent().map(({ body }) => body.get('knownBooking'))).toEqual(['0', '0', '31']);
});

describe("the subsidy's slots", () => {
  const PASS = { id: 4, name: '오피스 1일권', price: 15_000, capacity: null };
  const detail = detailOf({
    programmeCode: 'jeju',
    office: { ...detailOf().office, options: [PASS] },
  });
  let given;
  function Extension(props) {
    given = props;
    return <p>확장</p>;
  }
  const slots = { 'mf-packages.subsidy-request': Extension, 'mf-packages.net-price': Extension };

  test('with no extension, the booking is made and the subsidy is said to be unchecked', async () => {
    const sent = await open(detail);
    expect(screen.getByText(/지원금을 확인하지 못했습니다/)).toBeVisible();
    agreeToAll();
    press('예약 요청하기');
    await closeAlert('예약이 완료되었습니다.');
    expect(sent()[0].body.has('expectedSubsidy')).toBe(false);
  });

  test("the request carries the extension's fields, and the extension hears how it went", async () => {
    const answers = [refusal('COMMON-0007', '점검 중'), ACCEPTED];
    const sent = await open(detail, () => answers.shift(), { slots });
    expect(given).toMatchObject({
      programme: 'jeju',
      total: 308_979,
      officePass: PASS,
      failures: 0,
    });
    act(() => given.onFields({ participants: 1, employerRegion: '서울' }));
    agreeToAll();
    press('예약 요청하기');
    await closeAlert('점검 중');
    expect(given).toMatchObject({ failures: 1, isBooked: false });
    press('예약 요청하기');
    await waitFor(() => expect(given.isBooked).toBe(true));
    expect(Object.fromEntries(sent()[1].body)).toMatchObject({
      participants: '1',
      employerRegion: '서울',
    });
  });

  test('a pass that the extension adds is booked, with the consents kept', async () => {
    const sent = await open(detail, ACCEPTED, { slots });
    agreeToAll();
    await act(async () => given.onAddPass({ id: 4, quantity: 2 }));
    await screen.findByText('339,879원');
    expect(screen.queryByText(/가격이 변경/)).toBeNull();
    press('예약 요청하기');
    await closeAlert('예약이 완료되었습니다.');
    expect(String(new URLSearchParams([...sent()[0].body]))).toMatch(
      /optionId=4&optionQuantity=1&optionQuantity=2&optionQuantity=2&.*expectedTotal=339879/,
    );
  });

  test("a pass can be added on the package's page too", async () => {
    await open(detail, ACCEPTED, { slots });
    fireEvent.click(screen.getByText('선택 바꾸기'));
    await screen.findByLabelText('서핑 수량');
    await screen.findByText('확장');
    act(() => given.onAddPass({ id: 4, quantity: 2 }));
    expect(screen.getByLabelText('오피스 1일권 수량')).toHaveValue(2);
  });
});
