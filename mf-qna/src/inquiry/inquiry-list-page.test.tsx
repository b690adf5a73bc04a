import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { choose } from '@workation/shared/testing/choose';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';
import { CATEGORIES, answerDialog, inquiry, pageOf, press, write } from './inquiry.fixture';

const show = (path, list, more) =>
  renderRemote(routes, {
    path,
    replies: { 'GET /api/category': CATEGORIES, 'GET /api/qna': pageOf(list), ...more },
  });
const shownTitles = () => screen.queryAllByText(/^문의 \d+$/).map((title) => title.textContent);

test('fetches everything newest first, then pages by ten and filters in the browser', async () => {
  const rest = Array.from({ length: 10 }, (_, i) => inquiry(12 - i));
  const answered = inquiry(2, { answerStatus: 'Y' });
  const { calls } = await show('/qna', [...rest, answered, inquiry(1, { categoryId: 2 })]);
  await screen.findByLabelText('내 문의 목록', { selector: 'table' });
  expect(shownTitles()).toHaveLength(10);
  expect(screen.getByText('문의 12').closest('tr')).toHaveTextContent('2027-03-08답변대기');

  await userEvent.click(screen.getByLabelText('페이지 2'));
  expect(shownTitles()).toEqual(['문의 2', '문의 1']);
  await choose('답변 상태', '답변완료');
  expect(shownTitles()).toEqual(['문의 2']);
  await choose('문의 유형', '기타');
  expect(screen.getByText('데이터가 없습니다.')).toBeVisible();

  const queries = calls.filter(({ name }) => name === 'GET /api/qna').map(({ query }) => query);
  expect(queries).toEqual([{ page: '0', size: '9999', sort: 'id,desc' }]);
});

test('a column heading asks the server for its order', async () => {
  const { calls } = await show('/qna/list', [inquiry(1)]);
  await userEvent.click(await screen.findByText('제목'));
  expect(calls.at(-1).query.sort).toBe('questionTitle,asc');
  expect(screen.getByText('제목').closest('th')).toHaveAttribute('aria-sort', 'ascending');
});

test('a deleted row alerts instead of opening', async () => {
  await show('/qna/list', [inquiry(1, { delYn: 'Y' })]);
  await userEvent.click(await screen.findByText('예약', { selector: 'td *' }));
  await answerDialog('삭제된 게시글 입니다.');
  expect(location.pathname).toBe('/qna/list');
});

test('a deleted inquiry does not wait for an answer', async () => {
  await show('/qna/list?status=N', [inquiry(2), inquiry(1, { delYn: 'Y' })]);
  await screen.findByText('문의 2');
  expect(screen.getByLabelText('내 문의 목록', { selector: 'table' }).tBodies[0].rows).toHaveLength(
    1,
  );
});

test('목록 returns to the filter and the page that were left', async () => {
  const all = Array.from({ length: 11 }, (_, i) => inquiry(11 - i));
  await show('/qna/list?status=N&page=2', all, { 'GET /api/qna/{id}': inquiry(1) });
  await userEvent.click(await screen.findByText('문의 1'));
  await userEvent.click(await screen.findByText('목록'));
  expect(location.search).toBe('?status=N&page=2');
});

test('the form names what is missing, and resends a lost inquiry under the same key', async () => {
  const outcomes = [refusal('COMMON-0007'), inquiry(1)];
  const { calls } = await show('/qna/register', [inquiry(1)], {
    'POST /api/qna': () => outcomes.shift(),
  });
  await press('등록');
  await screen.findByText('문의 유형을 선택해 주세요.');
  expect(screen.getByLabelText('문의 유형')).toHaveAccessibleDescription(
    '문의 유형을 선택해 주세요.',
  );
  expect(screen.getByLabelText('제목')).toHaveAccessibleDescription('제목을 입력해 주세요.');
  expect(screen.getByLabelText('내용')).toHaveAccessibleDescription('내용을 입력해 주세요.');

  await choose('문의 유형', '기타');
  await write('제목', '주차');
  await write('내용', '되나요');
  await press('등록');
  await answerDialog(/잠시 연결할 수 없습니다/);
  await press('등록');
  await answerDialog('1:1문의 등록이 완료되었습니다.');

  const [first, second] = calls.filter(({ name }) => name === 'POST /api/qna');
  expect(Object.fromEntries(second.body)).toEqual({
    categoryId: '2',
    questionTitle: '주차',
    questionContent: '되나요',
  });
  expect(first.headers.get('Idempotency-Key')).toMatch(/\d/);
  expect(second.headers.get('Idempotency-Key')).toBe(first.headers.get('Idempotency-Key'));
  expect(await screen.findByText('문의 1', { selector: 'a[href]' })).toBeVisible();
});

test('dropped files are listed once, and one of a refused kind says why', async () => {
  await show('/qna/register', []);
  const files = ['영수증.pdf', '설치.exe'].map((name) => new File(['내용'], name));
  const drop = () => fireEvent.drop(screen.getByLabelText('첨부파일'), { dataTransfer: { files } });
  drop();
  await screen.findByText(/'설치.exe' 파일은 올릴 수 없는 형식/);
  drop();
  await userEvent.click(screen.getByLabelText('설치.exe 빼기'));

  expect(screen.getAllByText('영수증.pdf')).toHaveLength(1);
  await screen.findByText(/주민등록번호는 가리고/);
});
