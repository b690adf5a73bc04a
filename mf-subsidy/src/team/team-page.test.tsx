import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';
import { done, sent, stay } from '../samples.fixture';

const ADD = 'POST /api/subsidy/bookings/{id}/people';
const person = {
  name: '동료',
  email: 'a@example.com',
  phone: '',
  department: '',
  companion: false,
};
const team = {
  stay,
  status: '배정',
  reasons: [],
  headcount: 4,
  seats: 4,
  editable: true,
  expected: 240_000,
  lines: [],
  surcharge: 7_200,
  totalPrice: 247_200,
  booker: { name: '시험 회원', company: null, businessNo: null },
  people: [
    {
      ...person,
      id: 5,
      mine: false,
      status: '수락대기',
      daysMet: 0,
      daysRequired: 2,
      amount: null,
    },
  ],
};

const show = (replies, shown = team) =>
  renderRemote(routes, {
    path: '/subsidy/bookings/12',
    replies: { 'GET /api/subsidy/bookings/{id}': { team: shown }, ...replies },
  });

test('a pasted roster adds its good rows and keeps the bad ones in view', async () => {
  const rows = [
    { ...person, name: '좋은 행', row: 1, problems: [] },
    { ...person, name: '나쁜 행', row: 2, problems: ['이메일이 비어 있습니다.'] },
  ];
  const { calls } = await show({ 'POST /api/subsidy/bookings/{id}/roster': { rows }, [ADD]: done });
  await userEvent.click(await screen.findByLabelText('붙여넣기'));
  await userEvent.click(await screen.findByLabelText('스프레드시트에서 복사한 칸'));
  await userEvent.paste('좋은 행\ta@example.com\n나쁜 행');
  await userEvent.click(screen.getByText('미리 보기'));
  await userEvent.click(await screen.findByText('1명 추가하고 초대 보내기'));

  await screen.findByText(done.message);
  expect(sent(calls, ADD)).toMatchObject([{ people: [{ name: '좋은 행' }] }]);
  expect(screen.getByText('2행').closest('tr')).toHaveTextContent('이메일이 비어 있습니다.');
  expect(screen.queryByText('좋은 행', { selector: 'td *' })).toBeNull();
});

test('a refused swap says why and keeps what was typed', async () => {
  await show({ 'PUT /api/subsidy/people/{id}': refusal('SUBSIDY-0014') });
  await userEvent.click(await screen.findByLabelText('동료 교체'));
  const form = within(await screen.findByRole('dialog'));
  await waitFor(() => expect(form.getByLabelText('이름')).toHaveFocus());
  await userEvent.paste('대신 갈 사람');
  await userEvent.keyboard('{Enter}');
  expect(await form.findByRole('alert')).toHaveTextContent('도착 전까지만');
  expect(form.getByLabelText('이름')).toHaveValue('대신 갈 사람');
});

test.each([
  [null, /연결되어 있지 않습니다/],
  [{ ...team, status: '대상아님', reasons: ['예산이 모두 소진되었습니다.'] }, /소진/],
])('a booking with no subsidy says why', async (shown, reason) => {
  await show({}, shown);
  expect(await screen.findByText(reason)).toBeVisible();
});
