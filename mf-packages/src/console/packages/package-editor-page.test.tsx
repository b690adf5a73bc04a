import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../../routes';
import { EMPTY_PACKAGE } from './editor/package-form';

const content = { ...EMPTY_PACKAGE, name: '바다', region: '강원', hostId: 3 };
const saved = { id: 7, status: 'DRAFT', version: 1, updatedAt: '2027-03-08T01:00:00Z', content };

const openEditor = (replies) =>
  renderRemote(routes, {
    path: '/console/packages/7',
    user: { userRole: 'HOST' },
    replies: { 'GET /api/console/packages/{id}': saved, ...replies },
  });

beforeAll(() => {
  // jsdom has no layout.
  Element.prototype.scrollIntoView = () => {};
});

test('a refusal is shown at its field, which takes the focus', async () => {
  const message = '전화번호를 확인해 주세요.';
  await openEditor({
    'PUT /api/console/packages/{id}': refusal('COMMON-0002', message, {
      field: 'content.hostPhone',
    }),
  });
  await userEvent.type(await screen.findByLabelText('전화번호'), '12');
  await userEvent.click(screen.getByText('저장'));

  await screen.findByText(message);
  expect(screen.getByLabelText('전화번호')).toHaveAccessibleDescription(message);
  expect(screen.getByLabelText('전화번호')).toHaveFocus();
  expect(screen.getByLabelText('전화번호')).toHaveValue('12');
});

test('an unsaved edit comes back, and is saved against the version that it started from', async () => {
  const { unmount } = await openEditor();
  await userEvent.click(await screen.findByLabelText('패키지 이름'));
  await userEvent.paste(' 전망');
  await screen.findByText('저장 전');
  unmount();

  const newer = { ...saved, version: 2 };
  const { calls } = await openEditor({
    'GET /api/console/packages/{id}': newer,
    'PUT /api/console/packages/{id}': refusal('CATALOG-0001'),
  });
  expect(await screen.findByLabelText('패키지 이름')).toHaveValue('바다 전망');
  expect(screen.getByText(/불러왔습니다. 그사이 원래 내용이 바뀌었습니다/)).toBeVisible();
  await userEvent.click(screen.getByText('저장'));

  await screen.findByText(/먼저 저장한 내용이 있어/);
  expect(calls.find(({ name }) => name.startsWith('PUT')).body.version).toBe(1);
});

test('an edit made after a lost reply goes on from what that save made', async () => {
  const outcomes = [
    () => Promise.reject(new TypeError('lost')),
    () => refusal('COMMON-0011', undefined, { saved: { id: 7, version: 2, rowIds: {} } }),
    () => ({ ...saved, version: 3 }),
  ];
  const replies = { 'PUT /api/console/packages/{id}': () => outcomes.shift()() };
  const first = await openEditor(replies);
  await userEvent.type(await screen.findByLabelText('패키지 이름'), '1');
  await userEvent.click(screen.getByText('저장'));
  await screen.findByText(/저장하지 못했습니다/);
  first.unmount();

  const { calls } = await openEditor(replies);
  await userEvent.type(await screen.findByLabelText('패키지 이름'), '2');
  await userEvent.click(screen.getByText('저장'));
  await screen.findByText('변경 없음');

  const sent = [...first.calls, ...calls].filter(({ name }) => name.startsWith('PUT'));
  const key = sent[0].headers.get('Idempotency-Key');
  expect(
    sent.map(({ body, headers }) => [
      body.version,
      body.content.name,
      headers.get('Idempotency-Key'),
    ]),
  ).toEqual([
    [1, '바다1', key],
    [1, '바다12', key],
    [2, '바다12', `${key}+`],
  ]);
});

test('what a colleague saved is shown before it can go on sale', async () => {
  let stored = saved;
  const { calls } = await openEditor({
    'GET /api/console/packages/{id}': () => stored,
    'POST /api/console/packages/{id}/publish': ({ query }) =>
      query.version === '2' ? { ...stored, status: 'PUBLISHED' } : refusal('COMMON-0012'),
  });
  await screen.findByDisplayValue('바다');
  stored = { ...saved, version: 2, content: { ...content, name: '산' } };

  await userEvent.click(screen.getByText('판매 시작'));
  await userEvent.click(await screen.findByText('확인'));
  await screen.findByDisplayValue('산');
  await userEvent.click(screen.getByText('판매 시작'));

  await screen.findByText('판매 중지');
  expect(calls.filter(({ name }) => name.endsWith('publish'))).toHaveLength(2);
});
