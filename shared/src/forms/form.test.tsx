import { fireEvent, screen, waitFor } from '@testing-library/react';
import Input from 'antd/es/input';
import { useState } from 'react';
import { api } from '../client';
import { defineRoutes } from '../remote/define-routes';
import { refusal, renderRemote } from '../testing/render-remote';
import { Form, FormActions, FormItem, SubmitButton } from './form';
import { required } from './rules';
import { useAction } from './use-action';

const SAVE = 'POST /api/auth/logout';
const saved = { message: '저장했습니다.' };

function Editor() {
  const [version, setVersion] = useState(1);
  const save = useAction({
    draft: 'sample',
    send: (body, { headers }) => api(SAVE, { body, headers }),
  });
  return (
    <Form
      draft="sample"
      version={version}
      initialValues={{ title: version === 1 ? '처음' : '동료의 제목' }}
      onSubmit={(values, edit) => save.mutateAsync({ ...values, ...edit })}
    >
      <FormItem name="title" label="제목" rules={[required('제목을 입력해 주세요.')]}>
        <Input />
      </FormItem>
      <FormItem
        name="files"
        label="첨부"
        valuePropName="data-files"
        getValueFromEvent={({ target }) => [...target.files]}
      >
        <input type="file" />
      </FormItem>
      <FormActions>
        <a onClick={() => setVersion(2)}>동료가 저장</a>
        <a onClick={() => [save.mutate({}), save.mutate({})]}>두 번</a>
        <SubmitButton>저장</SubmitButton>
      </FormActions>
    </Form>
  );
}

const routes = defineRoutes('sample', [{ path: '/', page: async () => ({ default: Editor }) }]);
const open = (reply, user) => renderRemote(routes, { path: '/', user, replies: { [SAVE]: reply } });
const title = () => screen.getByLabelText('제목');
const type = (value) => fireEvent.change(title(), { target: { value } });
const press = (text) => fireEvent.click(screen.getByText(text));

async function save(calls) {
  const before = calls.length;
  press('저장');
  await waitFor(() => expect(calls.length).toBeGreaterThan(before));
  await waitFor(() => expect(screen.getByText('저장')).not.toHaveAttribute('aria-busy'));
}

test('a double press sends once, in a form and outside one', async () => {
  const { calls } = await open(saved);
  press('저장');
  await save(calls);
  press('두 번');
  await waitFor(() => expect(calls.at(-1).body).toEqual({}));
  expect(calls).toHaveLength(2);
});

test('a press keeps its key until its outcome is known', async () => {
  const replies = [() => Promise.reject(new TypeError('lost')), () => saved, () => saved];
  const { calls } = await open(() => replies.shift()());
  await save(calls);
  expect(screen.getByRole('alert')).toHaveTextContent('서버에 연결할 수 없습니다');
  await save(calls);
  await save(calls);
  const [lost, repeated, next] = calls.map(({ headers }) => headers.get('Idempotency-Key'));
  expect(repeated).toBe(lost);
  expect(next).not.toBe(lost);
});

test('an edit is sent with the version that it began from, until that is refused', async () => {
  const { calls } = await open(refusal('COMMON-0012', undefined, { version: 3 }));
  type('고침');
  press('동료가 저장');
  await save(calls);
  await save(calls);
  expect(calls.map(({ body }) => body.version)).toEqual([1, 3]);
});

test('a conflict that shows no newer version does not move the edit on to one', async () => {
  const { calls } = await open(refusal('QNA-0010'));
  type('고침');
  press('동료가 저장');
  await save(calls);
  await save(calls);
  expect(calls.map(({ body }) => body.version)).toEqual([1, 1]);
});

test('an untouched form follows its record', async () => {
  await open(saved);
  press('동료가 저장');
  await waitFor(() => expect(title()).toHaveValue('동료의 제목'));
});

test("a draft's key outlasts an edit, a refusal and a reload", async () => {
  const replies = [() => Promise.reject(new TypeError('lost')), () => refusal('COMMON-0005')];
  const first = await open(() => replies.shift()());
  type('보낸 글');
  await save(first.calls);
  type('고친 글');
  await save(first.calls);
  first.unmount();
  const { calls } = await open(saved);
  await save(calls);
  await save(calls);

  const keys = [...first.calls, ...calls].map(({ headers }) => headers.get('Idempotency-Key'));
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, false]);
});

test('a restored draft says that its record has changed, and names the files that it lost', async () => {
  const first = await open(saved);
  press('동료가 저장');
  fireEvent.change(screen.getByLabelText('첨부'), {
    target: { files: [new File([''], '표.pdf')] },
  });
  first.unmount();

  await open(saved);
  expect(screen.getByRole('status')).toHaveTextContent(/원래 내용이 바뀌었습니다.*표\.pdf/);
});

test('a refusal stands at the field that it names, and nothing typed is lost', async () => {
  const { calls } = await open(refusal('COMMON-0002', '너무 깁니다.', { field: 'title' }));
  type('긴 제목');
  await save(calls);
  await waitFor(() => expect(title()).toHaveAccessibleDescription('너무 깁니다.'));
  expect(title()).toHaveValue('긴 제목');
  expect(title()).toHaveFocus();
});

test("a draft is its writer's own, says that it was restored, and can be dropped", async () => {
  const first = await open(saved);
  type('쓰던 글');
  first.unmount();

  const stranger = await open(saved, { userId: 'other@example.com' });
  expect(title()).toHaveValue('처음');
  stranger.unmount();

  await open(saved);
  expect(title()).toHaveValue('쓰던 글');
  expect(screen.getByRole('status')).toHaveTextContent('저장하지 않은 내용을 불러왔습니다.');
  press('불러온 내용 버리기');
  await waitFor(() => expect(title()).toHaveValue('처음'));
  expect(Object.keys(sessionStorage).filter((key) => key.startsWith('draft:'))).toEqual([]);
});
