import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import { inquiry, pageOf, press, write } from '../inquiry/inquiry.fixture';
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
      body.version === current.version ? current : refusal('QNA-0009'),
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
