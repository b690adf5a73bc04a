import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';
import { CATEGORIES, FILE, answerDialog, inquiry, pageOf, press, write } from './inquiry.fixture';

const show = (shown, more) =>
  renderRemote(routes, {
    path: '/qna/detail/3',
    replies: { 'GET /api/category': CATEGORIES, 'GET /api/qna/{id}': shown, ...more },
  });
const failure = refusal('COMMON-0001');
const done = { message: '' };

test('an answer joins its parts by blank lines, and blocks editing and deleting', async () => {
  await show(inquiry(3, { answerStatus: 'Y', opening: '안녕하세요.', closing: '감사합니다.' }));
  expect((await screen.findByText(/안녕하세요/)).textContent).toBe('안녕하세요.\n\n감사합니다.');
  expect(screen.getByText('첨부파일 없음')).toBeVisible();
  expect(screen.getByText('답변이 존재하는 게시글은 수정이 불가합니다.')).toBeVisible();
  expect(screen.getByRole('button', { name: '수정' })).toBeDisabled();
  expect(screen.getByRole('button', { name: '삭제' })).toBeDisabled();
});

test("another member's inquiry shows the refusal, and offers no retry", async () => {
  await show(refusal('QNA-0004'));
  expect(await screen.findByRole('alert')).toHaveTextContent('본인이 작성한 문의만');
  expect(screen.queryByText('다시 시도')).toBeNull();
});

test('editing asks first, keeps the text through failures, and returns to the view', async () => {
  let saved = inquiry(3);
  const refusals = [failure];
  await show(() => saved, {
    'PUT /api/qna/{id}': ({ body }) =>
      refusals.shift() ?? (saved = inquiry(3, { questionTitle: body.get('questionTitle') })),
  });
  await press('수정');
  await write('제목', '!');
  expect(screen.queryByRole('heading', { name: '답변' })).toBeNull();
  const save = async () => {
    await press('저장');
    await answerDialog('문의를 수정하시겠습니까?');
  };

  await save();
  await answerDialog('1:1문의 수정에 실패했습니다. 다시 시도해주세요.');
  await save();
  expect(await screen.findByRole('heading', { name: '문의 3!' })).toBeVisible();
});

test('an answer that overtakes an edit closes the editor, and leaves the text to copy', async () => {
  let saved = inquiry(3);
  await show(() => saved, { 'PUT /api/qna/{id}': refusal('QNA-0005') });
  await press('수정');
  await write('내용', ' 덧붙임');
  saved = inquiry(3, { answerStatus: 'Y', answerContent: '먼저 온 답변' });
  await press('저장');
  await answerDialog('문의를 수정하시겠습니까?');
  await answerDialog(/답변이 존재하는 게시글은/);

  expect(screen.getByText('먼저 온 답변')).toBeVisible();
  expect(screen.queryByLabelText('제목')).toBeNull();
  expect(screen.getByText(/덧붙임/)).toBeVisible();
});

test('an abandoned edit says that the inquiry has changed since, and names its lost files', async () => {
  const { unmount } = await show(inquiry(3, { textVersion: 1 }));
  await press('수정');
  await write('제목', '!');
  await userEvent.upload(document.querySelector('[type=file]'), new File(['%PDF'], '견적.pdf'));
  unmount();

  await show(inquiry(3, { textVersion: 2, questionTitle: '다른 탭의 제목' }));
  await press('수정');
  expect(await screen.findByText(/그사이 원래 내용이 바뀌었습니다/)).toHaveTextContent('견적.pdf');
  await press('불러온 내용 버리기');
  await waitFor(() => expect(screen.getByLabelText('제목')).toHaveValue('다른 탭의 제목'));
});

test('a file is removed in the editor, after a confirmation', async () => {
  const outcomes = [failure, done];
  await show(() => inquiry(3, { filesUrl: outcomes.length > 0 ? [FILE] : [] }), {
    'DELETE /api/qna/file/{fileId}': () => outcomes.shift(),
  });
  await press('수정');
  await userEvent.click(await screen.findByLabelText('영수증.pdf 삭제'));
  await answerDialog('해당 파일을 삭제하시겠습니까?');
  await answerDialog('파일 삭제에 실패했습니다. 다시 시도해주세요.');
  await userEvent.click(await screen.findByLabelText('영수증.pdf 삭제'));
  await answerDialog('해당 파일을 삭제하시겠습니까?');
  expect(await screen.findByText('첨부파일 없음')).toBeVisible();
});

test('deleting asks first, reports a failure, and ends at the list', async () => {
  const outcomes = [failure, done];
  await show(inquiry(3), {
    'DELETE /api/qna/{id}': () => outcomes.shift(),
    'GET /api/qna': pageOf([]),
  });
  const remove = async (choice) => {
    await press('삭제');
    await answerDialog('정말 해당 문의를 삭제하시겠습니까?', choice);
  };

  await remove('취소');
  await remove('확인');
  await answerDialog('1:1문의 삭제에 실패했습니다. 다시 시도해주세요.');
  await remove('확인');
  await waitFor(() => expect(location.pathname).toBe('/qna/list'));
});

test('a download is a plain link, whose failure is reported', async () => {
  await show(inquiry(3, { filesUrl: [FILE] }), {
    'GET /api/qna/file/{fileId}/info': refusal('QNA-0008'),
  });
  const link = await screen.findByRole('link', { name: '영수증.pdf' });
  expect(link).toHaveAttribute('href', FILE.fileUrl);
  link.addEventListener('click', (event) => event.preventDefault());
  await userEvent.click(link);
  await answerDialog('다운로드에 실패하였습니다.');
});
