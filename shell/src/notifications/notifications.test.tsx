import { act, fireEvent, screen } from '@testing-library/react';
import { renderRemote } from '@workation/shared/testing/render-remote';
import { NotificationSwitch } from './notification-switch';
import { useBrowserNotifications } from './use-browser-notifications';

const notice = (id) => ({
  id,
  title: `소식 ${id}`,
  body: '본문',
  path: `/mypage/booking/${id}`,
  createdAt: '2027-03-08T01:00:00Z',
});
const pass = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));
const A_MINUTE = 60_000;

let feed, shown;

function Routes() {
  useBrowserNotifications();
  return <NotificationSwitch />;
}

function browserAnswers(permission) {
  window.Notification = class {
    static permission = 'default';
    static requestPermission = async () => (window.Notification.permission = permission);
    constructor(title) {
      shown.push(Object.assign(this, { title }));
    }
  };
}

const open = (user) =>
  renderRemote(
    { Routes, preload: async () => undefined },
    { path: '/', user, replies: { 'GET /api/member/notifications': () => feed } },
  );

async function flip() {
  fireEvent.click(screen.getByRole('switch', { name: '알림 허용' }));
  await pass(0);
}

beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  window.focus = () => undefined;
  [feed, shown] = [[notice(1)], []];
});
afterEach(() => jest.useRealTimers());

test('once allowed, each new notice shows once and opens its page', async () => {
  browserAnswers('granted');
  await open();
  await flip();
  expect(screen.getByRole('switch')).toBeChecked();

  feed = [notice(3), notice(2), notice(1)];
  await pass(A_MINUTE);
  expect(shown.map(({ title }) => title)).toEqual(['소식 2', '소식 3']);
  act(() => shown[0].onclick());
  expect(location.pathname).toBe('/mypage/booking/2');
});

test('it stays on over a reload, for that member only, until switched off', async () => {
  browserAnswers('granted');
  const first = await open();
  await flip();
  first.unmount();

  const other = await open({ userId: 'member2@example.com' });
  expect(screen.getByRole('switch')).not.toBeChecked();
  other.unmount();

  const { calls } = await open();
  expect(screen.getByRole('switch')).toBeChecked();
  await flip();
  calls.length = 0;
  await pass(A_MINUTE);
  expect(calls).toEqual([]);
});

test.each([
  ['blocks them', () => browserAnswers('denied'), '알림이 차단되어 있습니다.'],
  ['has none', () => delete window.Notification, '이 브라우저는 알림을 지원하지 않습니다.'],
])('a browser that %s is explained, and the switch stays off', async (_, arrange, message) => {
  arrange();
  await open();
  await flip();
  expect(screen.getByRole('dialog')).toHaveTextContent(message);
  expect(screen.getByRole('switch')).not.toBeChecked();
});
