import { fireEvent, screen, waitFor } from '@testing-library/react';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import { ROOM, SUITE, SURFING, closeAlert, detailOf, press } from '../detail/package.fixture';
import routes from '../routes';
import { readStoredDraft, saveDraft } from './draft';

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

async function open(detail, answer = ACCEPTED) {
  saveDraft(7, SELECTION, 308_979);
  const { calls } = await renderRemote(routes, {
    path: '/packages/confirm',
    replies: {
      'GET /api/package/{packageId}': detail,
      'GET /api/package': { content: [], last: true },
      'GET /api/refund-schedule': {
        graceHours: 24,
        steps: [{ until: null, refundAmount: 1234, deduction: 1 }],
      },
      [REQUEST]: answer,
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
      '&optionQuantity=1&optionQuantity=2&privacy=on&proxy=on&expectedTotal=308979',
  ]);
  expect(readStoredDraft()).toBeNull();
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
