import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';
import { done, sent, slowReply, stay } from '../samples.fixture';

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

const PREVIEW = 'POST /api/subsidy/bookings/{id}/roster';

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

test('the booker settles an unclear column and a doubtful row, and the file is read again', async () => {
  const layout = (...holds) => ({
    sheets: [''],
    sheet: 0,
    columns: holds.map((one, at) => ({
      heading: ['성명', '이름', '메일'][at],
      example: '',
      holds: one,
    })),
  });
  const row = { ...person, name: '가', row: 2 };
  const answers = [
    refusal('SUBSIDY-0011', undefined, { layout: layout('name', 'name', 'email') }),
    { rows: [{ ...row, problems: ['골라 주세요.'], isKindInDoubt: true }] },
    { rows: [{ ...row, companion: true, problems: [] }] },
  ];
  const { calls } = await show({ [PREVIEW]: () => answers.shift(), [ADD]: done });
  await userEvent.click(await screen.findByLabelText('파일 올리기'));
  await userEvent.upload(
    await screen.findByLabelText('명단 파일 선택'),
    new File(['-'], '명단.csv'),
  );
  await userEvent.selectOptions(await screen.findByLabelText('A열 성명'), '쓰지 않음');
  await userEvent.selectOptions(await screen.findByLabelText('2행 가 구분'), '동반자');
  await userEvent.click(await screen.findByText('1명 추가하고 초대 보내기'));

  await screen.findByText(done.message);
  const form = sent(calls, PREVIEW).at(-1);
  expect([form.getAll('columns'), form.getAll('companions')]).toEqual([
    ['ignored', 'name', 'email'],
    ['2'],
  ]);
  expect(sent(calls, ADD)).toMatchObject([{ people: [{ name: '가', companion: true }] }]);
});

async function previewRoster(added) {
  const rows = [{ ...person, row: 1, problems: [] }];
  const { calls } = await show({
    'POST /api/subsidy/bookings/{id}/roster': { rows },
    [ADD]: added,
  });
  await userEvent.click(await screen.findByLabelText('파일 올리기'));
  await userEvent.upload(
    await screen.findByLabelText('명단 파일 선택'),
    new File(['-'], '명단.csv'),
  );
  return { calls, button: await screen.findByText('1명 추가하고 초대 보내기') };
}

test('a double click adds a roster once', async () => {
  const { reply, arrive } = slowReply();
  const { calls, button } = await previewRoster(reply);
  await userEvent.dblClick(button);
  arrive();
  await screen.findByText(done.message);
  expect(sent(calls, ADD)).toHaveLength(1);
});

test('after a lost reply, a roster goes again under the same key', async () => {
  const answers = [() => Promise.reject(new TypeError('Failed to fetch')), () => done];
  const { calls, button } = await previewRoster(() => answers.shift()());
  await userEvent.click(button);
  await screen.findByRole('alert');
  await userEvent.click(button);
  await screen.findByText(done.message);
  const keys = calls.flatMap(({ name, headers }) =>
    name === ADD ? [headers.get('idempotency-key')] : [],
  );
  expect(keys).toEqual([expect.any(String), keys[0]]);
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

test('the booker sees empty seats, what they are worth, and who took an invitation', async () => {
  const acceptedBy = { name: '다른 사람', email: 'other@example.com', isOther: true };
  const people = [{ ...team.people[0], status: '서류필요', acceptedBy }];
  await show(
    {},
    { ...team, people, expected: 150_000, expectedIfFull: 600_000, lacksOffice: true },
  );
  expect(await screen.findByText(/3자리가 비어 있습니다/)).toBeVisible();
  expect(screen.getByText('예상 지원금 (1명)').nextSibling).toHaveTextContent('−150,000원');
  expect(screen.getByText(/4명을 모두 명단에 넣으면 예상 지원금은 600,000원/)).toBeVisible();
  expect(screen.getByText(/오피스 이용권이 없습니다/)).toBeVisible();
  expect(screen.getByText('다른 계정').closest('tr')).toHaveTextContent(
    /동료.*a@example.com.*다른 사람 \(other@example.com\)/,
  );
});
