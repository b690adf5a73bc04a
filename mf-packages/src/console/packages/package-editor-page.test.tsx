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
  expect(screen.getByText('저장하지 않은 내용을 불러왔습니다.')).toBeVisible();
  await userEvent.click(screen.getByText('저장'));

  await screen.findByText(/다른 사람이 먼저 저장해서/);
  expect(calls.find(({ name }) => name.startsWith('PUT')).body.version).toBe(1);
});
