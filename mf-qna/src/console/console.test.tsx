import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import { answerDialog, inquiry, pageOf, press, write } from '../inquiry/inquiry.fixture';
import routes from '../routes';

const show = (path, replies) =>
  renderRemote(routes, { path, user: { userRole: 'OPERATOR' }, replies });
const bodiesOf = (calls, method) =>
  calls.filter(({ name }) => name.startsWith(method)).map(({ body }) => body);
const QUEUE = {
  'GET /api/console/inquiries': pageOf([]),
  'GET /api/console/categories': [{ id: 1, categoryName: '예약', active: true }],
};

test('an answer to a question that changed is kept, and sent again once that is shown', async () => {
  const author = { memberName: '시험 회원', memberEmail: null };
  let current = inquiry(3, { ...author, version: 1 });
  const { calls } = await show('/console/inquiries/3', {
    ...QUEUE,
    'GET /api/console/inquiries/{id}': () => current,
    'PUT /api/console/inquiries/{id}/answer': ({ body }) =>
      body.version === current.version
        ? current
        : refusal('QNA-0009', undefined, { version: current.version }),
  });
  await write('답변 내용', '됩니다');
  current = inquiry(3, { ...author, version: 2, questionContent: '고친 질문' });
  await press('답변 등록');
  expect((await screen.findByText(/그사이/)).closest('[role=alert]')).toHaveTextContent(
    '그사이 문의나 답변이 바뀌었습니다',
  );
  expect(screen.getByText('고친 질문')).toBeVisible();

  await press('답변 등록');
  await waitFor(() => expect(location.pathname).toBe('/console/inquiries'));
  expect(bodiesOf(calls, 'PUT').at(-1)).toMatchObject({ answerContent: '됩니다', version: 2 });
});

test('a category is hidden with its switch, and a taken name is refused in place', async () => {
  const { calls } = await show('/console/inquiries', {
    ...QUEUE,
    'PUT /api/console/categories/{id}': [],
    'POST /api/console/categories': refusal('QNA-0010'),
  });
  await userEvent.click(screen.getByText('문의 유형 관리'));
  await userEvent.click(await screen.findByLabelText('예약 사용'));
  await userEvent.type(screen.getByLabelText('새 유형 이름'), '예약{Enter}');

  expect(await screen.findByText(/같은 이름의 문의 유형/)).toBeInTheDocument();
  expect(bodiesOf(calls, 'PUT')).toEqual([{ categoryName: '예약', active: false }]);
});

test('a notice can be kept as a draft', async () => {
  const draft = { id: 1, title: '점검', content: '새벽', pinned: false, publishedAt: null };
  const { calls } = await show('/console/notices/new', {
    'POST /api/console/notices': draft,
    'GET /api/console/notices': pageOf([draft]),
  });
  await write('제목', '점검');
  await write('내용', '새벽');
  await userEvent.click(screen.getByLabelText('모두에게 공개'));
  await press('임시 저장');

  const row = (await screen.findByText('점검', { selector: 'a' })).closest('tr');
  expect(row).toBeVisible();
  expect(row).toHaveTextContent('점검임시 저장');
  expect(bodiesOf(calls, 'POST')).toEqual([
    { title: '점검', content: '새벽', pinned: false, published: false },
  ]);
});

test('a saved answer returns to the queue as it was left', async () => {
  const waiting = inquiry(3, { memberName: '시험 회원', memberEmail: null, version: 1 });
  await show('/console/inquiries?q=주차&page=2', {
    ...QUEUE,
    'GET /api/console/inquiries': { ...pageOf([waiting]), totalElements: 30, totalPages: 2 },
    'GET /api/console/inquiries/{id}': waiting,
    'PUT /api/console/inquiries/{id}/answer': waiting,
  });
  const queue = location.search;
  await userEvent.click(await screen.findByText('문의 3'));
  await write('답변 내용', '됩니다');
  expect(screen.getByText('문의 목록')).toHaveAttribute('href', `/console/inquiries${queue}`);
  await press('답변 등록');
  await waitFor(() => expect(location.search).toBe(queue));
});

test('a new notice comes back as it was typed, still not public', async () => {
  const { unmount } = await show('/console/notices/new');
  await write('제목', '점검');
  await userEvent.click(screen.getByLabelText('모두에게 공개'));
  unmount();

  await show('/console/notices/new');
  expect(await screen.findByLabelText('제목')).toHaveValue('점검');
  expect(screen.getByLabelText('모두에게 공개')).not.toBeChecked();
});

test('a notice that is changed after a lost reply edits the one that was saved', async () => {
  const saved = { id: 5, title: '점검', content: '새벽', pinned: false, publishedAt: null };
  const outcomes = [refusal('COMMON-0007'), refusal('COMMON-0011', undefined, { saved: 5 })];
  const { calls } = await show('/console/notices/new', {
    'POST /api/console/notices': () => outcomes.shift(),
    'PUT /api/console/notices/{id}': saved,
    'GET /api/console/notices': pageOf([saved]),
  });
  await write('제목', '점검');
  await write('내용', '새벽');
  await userEvent.click(screen.getByLabelText('모두에게 공개'));
  await press('임시 저장');
  await screen.findByText(/잠시 연결할 수 없습니다/);
  await write('제목', ' 안내');
  await press('임시 저장');

  await waitFor(() => expect(location.pathname).toBe('/console/notices'));
  expect(calls.find(({ name }) => name.startsWith('PUT'))).toMatchObject({
    params: { id: '5' },
    body: { title: '점검 안내' },
  });
});

test("a colleague's memo is shown before it is saved over, and nobody is invited meanwhile", async () => {
  const application = {
    id: 4,
    kind: 'PARTNER',
    company: '가상 스테이',
    contactName: '시험 담당',
    email: 'stay@example.com',
    phone: '01000000000',
    region: '',
    teamSize: null,
    message: '입점하고 싶습니다',
    status: '접수',
    memo: '',
    createdAt: '2027-03-08T01:00:00Z',
    version: 1,
  };
  const moved = { version: 2, unabridged: [['메모', '동료가 남긴 긴 메모']] };
  const { calls } = await show('/console/applications', {
    'GET /api/console/applications': pageOf([application]),
    'PUT /api/console/applications/{id}': ({ body }) =>
      body.version === 2 ? application : refusal('COMMON-0012', undefined, moved),
  });
  await userEvent.click(await screen.findByText('가상 스테이'));
  await write(/메모/, '내 메모');
  await press('호스트로 초대');
  await answerDialog('호스트로 초대하시겠습니까?', '초대');
  expect(await screen.findByText('동료가 남긴 긴 메모')).toBeInTheDocument();
  expect(bodiesOf(calls, 'POST')).toEqual([]);

  await press('저장');
  await screen.findByText('저장했습니다.');
  expect(bodiesOf(calls, 'PUT').at(-1)).toMatchObject({ memo: '내 메모', version: 2 });
});
