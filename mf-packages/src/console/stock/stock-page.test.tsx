import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../../routes';

const nights = ['2027-03-10', '2027-03-11'].map((night, sold) => ({
  night,
  onSale: 3,
  held: 0,
  sold,
}));
const CLOSED = { nights: 2, bookedNights: 1 };
const DONE = '2일의 판매 객실 수를 바꿨습니다. 그중 1일은 예약된 객실만 남겼습니다.';

/** Each read of the calendar gives a newer version. */
async function closeBothNights(...replies) {
  let version = 0;
  const { calls } = await renderRemote(routes, {
    path: '/console/stock?package=7',
    user: { userRole: 'HOST' },
    replies: {
      'GET /api/console/packages/{id}/stock': () => ({
        packageName: '바다',
        rooms: [{ id: 4, name: '더블', defaultRooms: 3, version: ++version, nights }],
      }),
      'PUT /api/console/options/{id}/stock': () => replies.shift(),
    },
  });
  await userEvent.click(await screen.findByLabelText(/^3월 10일/));
  await userEvent.click(screen.getByLabelText(/^3월 11일/));
  await userEvent.type(screen.getByLabelText('판매 객실 수'), '0');
  await userEvent.click(screen.getByText('재고 적용'));
  return () => calls.filter(({ name }) => name.startsWith('PUT'));
}

test('a range with a booked night offers to close the rest, and a lost reply closes it once', async () => {
  const sent = await closeBothNights(refusal('STOCK-0001'), refusal('COMMON-0007'), CLOSED);
  await screen.findByText(/^[^{]+적게 줄일 수 없습니다\. 이미 받은 예약은 그대로/);
  await userEvent.click(screen.getByText('남은 객실 닫기'));
  await screen.findByRole('alert');
  await userEvent.click(screen.getByText('재고 적용'));

  await screen.findByText(DONE);
  const [first, agreed, retried] = sent();
  expect(first.body).toMatchObject({ from: '2027-03-10', to: '2027-03-11', version: 1 });
  expect(agreed.body).toEqual({ ...(first.body as object), keepBooked: true });
  expect(retried.body).toEqual(agreed.body);
  expect(agreed.headers.get('Idempotency-Key')).toEqual(expect.any(String));
  expect(retried.headers.get('Idempotency-Key')).toBe(agreed.headers.get('Idempotency-Key'));
});

test('declining the offer changes nothing', async () => {
  const sent = await closeBothNights(refusal('STOCK-0001'));
  await userEvent.click(await screen.findByText('취소'));

  expect(await screen.findByRole('alert')).toHaveTextContent('적게 줄일 수 없습니다');
  expect(sent()).toHaveLength(1);
});

test('a stale calendar is read again, and keeps its range for the next press', async () => {
  const sent = await closeBothNights(refusal('COMMON-0012'), { nights: 2 });
  await screen.findByRole('alert');
  await userEvent.click(screen.getByText('재고 적용'));

  await waitFor(() => expect(sent()).toHaveLength(2));
  expect(sent()[1].body).toEqual({ ...(sent()[0].body as object), version: 2 });
});

test('rates go as numbers however they were typed, and what is left empty stays out', async () => {
  const { calls } = await renderRemote(routes, {
    path: '/console/stock?package=7',
    user: { userRole: 'HOST' },
    replies: {
      'GET /api/console/packages/{id}/stock': {
        packageName: '바다',
        rooms: [{ id: 4, name: '더블', defaultRooms: 3, ratesVersion: 9, nights }],
      },
      'PUT /api/console/options/{id}/rates': { nights: 1 },
    },
  });
  await userEvent.click(await screen.findByLabelText(/^3월 10일/));
  await userEvent.click(screen.getByText('요금'));
  await userEvent.type(screen.getByLabelText('1박 요금'), '１５０,000원');
  await userEvent.click(screen.getByText('요금 적용'));

  await screen.findByText('1일의 요금을 바꿨습니다.');
  expect(calls.find(({ name }) => name.startsWith('PUT')).body).toEqual({
    ...{ from: '2027-03-10', to: '2027-03-10', weekdays: [0, 1, 2, 3, 4, 5, 6] },
    ...{ price: 150_000, version: 9 },
  });
});
