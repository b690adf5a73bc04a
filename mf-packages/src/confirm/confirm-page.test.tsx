import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import { ROOM, SUITE, SURFING, closeAlert, detailOf, fill, press } from '../detail/package.fixture';
import routes from '../routes';
import { estimateOf } from '../subsidy/estimate.fixture';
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
// The page reads nothing of the booking that it made.
const ACCEPTED = Response.json({});

const DRAFT = { packageId: 7, selection: SELECTION, total: 308_979 };

async function open(detail, answer = ACCEPTED, { replies, ...options } = {}) {
  const { calls } = await renderRemote(routes, {
    path: confirmationPath(DRAFT),
    ...options,
    replies: {
      'GET /api/package/{packageId}': detail,
      'GET /api/package': { content: [], last: true },
      'GET /api/refund-schedule': {
        graceHours: 24,
        steps: [{ until: null, refundAmount: 1234, deduction: 1 }],
      },
      [REQUEST]: answer,
      ...replies,
    },
  });
  await screen.findByText('예약 확인');
  return () => calls.filter(({ name }) => name === REQUEST);
}

const agreeToAll = () => screen.getAllByRole('checkbox').forEach((box) => fireEvent.click(box));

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
  expect(screen.getByRole('checkbox')).toHaveAccessibleName(/개인정보/);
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
  expect(screen.getAllByRole('checkbox', { checked: true })).toHaveLength(2);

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

test('who applies, and from where, is kept over 선택 바꾸기', async () => {
  const replies = {
    'POST /api/subsidy/estimate': estimateOf(100_000, [], { excludedRegions: ['제주'] }),
  };
  const sent = await open(detailOf({ programmeCode: 'jeju' }), ACCEPTED, { replies });
  await screen.findByLabelText('근무지 지역');
  fill('지원금 신청 인원', '1');
  fill('근무지 지역', '서울');

  fireEvent.click(screen.getByText('선택 바꾸기'));
  await screen.findByLabelText('서핑 수량');
  press('서핑 삭제');
  press('예약하기');
  expect(await screen.findByLabelText('지원금 신청 인원')).toHaveValue('1');
  expect(screen.getByLabelText('근무지 지역')).toHaveValue('서울');

  agreeToAll();
  press('예약 요청하기');
  await closeAlert('예약이 완료되었습니다.');
  expect(Object.fromEntries(sent()[0].body)).toMatchObject({
    participants: '1',
    employerRegion: '서울',
  });
});

const ESTIMATE = 'POST /api/subsidy/estimate';

test('an estimate that fails says so, can be tried again, and promises nothing', async () => {
  let estimate = refusal('COMMON-0007');
  const sent = await open(detailOf({ programmeCode: 'jeju' }), refusal('COMMON-0007'), {
    replies: { [ESTIMATE]: () => estimate },
  });
  await screen.findByText('지원금을 받을 수 있는지 확인하지 못했습니다');
  expect(screen.getByLabelText('지원금')).toHaveTextContent(/지원금이 없을 수도.*그대로 붙습니다/);
  expect(screen.getByLabelText('지원금 신청 인원')).toHaveValue('2');

  estimate = estimateOf(100_000);
  press('다시 확인');
  await screen.findByText('−100,000원');
  expect(screen.queryByText(/확인하지 못했습니다/)).toBeNull();

  estimate = refusal('COMMON-0007');
  fill('지원금 신청 인원', '1');
  await screen.findByText('다시 확인');
  expect(screen.queryByText('실부담액')).toBeNull();
  agreeToAll();
  press('예약 요청하기');
  await waitFor(() => expect(sent()).toHaveLength(1));
  expect(['participants', 'expectedSubsidy'].map((name) => sent()[0].body.get(name))).toEqual([
    '1',
    null,
  ]);
});

describe('a programme that asks for office hours', () => {
  const WARNING = /오피스 이용권이 없습니다/;
  const PASS = { id: 4, name: '오피스 1일권', price: 15_000, capacity: null };
  const openWith = (options, estimate) =>
    open(detailOf({ programmeCode: 'jeju', office: { ...detailOf().office, options } }), ACCEPTED, {
      replies: { [ESTIMATE]: estimate },
    });
  const HOURS = { officeHoursPerDay: 4 };

  test('warns, and adds a pass for each applicant with the consents kept', async () => {
    const sent = await openWith([PASS], estimateOf(100_000, [], HOURS));
    expect(await screen.findByText(WARNING)).toHaveTextContent('3일 동안 하루 4시간');
    agreeToAll();
    press('오피스 1일권 2개 추가 (30,000원)');
    await waitFor(() => expect(screen.queryByText(WARNING)).toBeNull());
    expect(screen.queryByText(/가격이 변경/)).toBeNull();

    press('예약 요청하기');
    await closeAlert('예약이 완료되었습니다.');
    expect(String(new URLSearchParams([...sent()[0].body]))).toMatch(
      /optionId=4&optionQuantity=1&optionQuantity=2&optionQuantity=2&.*expectedTotal=339879/,
    );
  });

  test("offers the pass on the package's page too", async () => {
    await openWith([PASS], estimateOf(100_000, [], HOURS));
    fireEvent.click(screen.getByText('선택 바꾸기'));
    await screen.findByLabelText('서핑 수량');
    fireEvent.click(await screen.findByText('오피스 1일권 2개 추가 (30,000원)'));
    expect(screen.getByLabelText('오피스 1일권 수량')).toHaveValue(2);
    expect(screen.queryByText(WARNING)).toBeNull();
  });

  test('points to the host when no pass is on sale', async () => {
    await openWith([], estimateOf(100_000, [], HOURS));
    expect(await screen.findByText(WARNING)).toHaveTextContent('호스트에게 확인');
  });

  test.each([
    ['every day may be missed', estimateOf(100_000, [], { ...HOURS, allowedMissedDays: 3 })],
    ['the stay gets nothing', estimateOf(0, ['예산이 모두 소진되었습니다.'], HOURS)],
  ])('sells no pass when %s', async (_, estimate) => {
    await openWith([PASS], estimate);
    await screen.findByText('시험 사업');
    expect(screen.queryByText(WARNING)).toBeNull();
  });
});
