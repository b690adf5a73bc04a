import { act, fireEvent, renderHook, screen, waitFor } from '@testing-library/react';
import { BrowserRouter, HostProvider, checkSession, useDialogs, useUser } from '.';
import { api, readToken, storeToken } from '../client';
import { sampleSite } from '../remote/sample-site';
import { fakeNetwork, refusal } from '../testing/fake-network';
import { sampleUser } from '../testing/render-remote';

// Social accounts that share no address have the same `userId`.
const A = { ...sampleUser, memberId: 1, name: '가', userId: '' };
const B = { ...sampleUser, memberId: 2, name: '나', userId: '' };

let told;
const channels = new Set();
window.BroadcastChannel = class extends EventTarget {
  constructor() {
    super();
    channels.add(this);
  }
  postMessage(data) {
    told.push(data.news);
    deliver(data);
  }
  close() {
    channels.delete(this);
  }
};
const deliver = (data) =>
  channels.forEach((channel) => channel.dispatchEvent(new MessageEvent('message', { data })));
const otherTabSays = (news) => act(async () => deliver({ news, from: 0 }));

const withToken = (body, token) =>
  Response.json(body, { headers: { Authorization: `Bearer ${token}` } });

/** A server on which A's token is dead, and the cookie is B's. */
const cookieOfB = ({ headers }) =>
  headers.get('Authorization') === 'Bearer of-a' ? refusal('AUTH-2001') : withToken(B, 'of-b');

function openTab(initialUser) {
  told = [];
  if (initialUser) storeToken('of-a');
  const wrapper = ({ children }) => (
    <BrowserRouter>
      <HostProvider site={sampleSite} menus={[]} initialUser={initialUser}>
        {children}
      </HostProvider>
    </BrowserRouter>
  );
  return renderHook(() => ({ ...useUser(), ...useDialogs() }), { wrapper }).result;
}

test.each([
  ['is told', () => otherTabSays('changed')],
  ['is shown again', () => fireEvent(window, new Event('visibilitychange'))],
  ['is refused a call', () => act(() => api('GET /api/auth/userInfo').catch(() => undefined))],
])("a tab that %s takes the browser's new login, and drops the old one's data", async (_, wake) => {
  fakeNetwork({ 'GET /api/auth/userInfo': cookieOfB });
  const tab = openTab(A);
  await wake();
  await waitFor(() => expect(tab.current).toMatchObject({ user: B, generation: 1 }));
  expect([readToken(), told]).toEqual(['of-b', []]);
  expect(screen.getByText('나님 계정으로 바뀌었습니다.')).toBeVisible();
});

test('until the new member is shown, the tab cannot act as them', async () => {
  let answer;
  fakeNetwork({
    'GET /api/auth/userInfo': (call) =>
      call.headers.has('Authorization') ? cookieOfB(call) : new Promise((done) => (answer = done)),
  });
  const tab = openTab(A);
  await otherTabSays('changed');
  await waitFor(() => expect(answer).toBeDefined());
  expect([tab.current.user, readToken()]).toEqual([A, 'of-a']);

  await otherTabSays('ended');
  await act(async () => answer(withToken(B, 'of-b')));
  expect([tab.current.user, readToken()]).toEqual([null, null]);
});

test('a question put to one member is declined when another takes over', async () => {
  fakeNetwork({ 'GET /api/auth/userInfo': cookieOfB });
  const tab = openTab(A);
  let answered;
  act(() => void (answered = tab.current.confirm('정말 탈퇴하시겠습니까?')));
  await otherTabSays('changed');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(await answered).toBe(false);
});

test('logging in again as the same member keeps the page', async () => {
  fakeNetwork({ 'GET /api/auth/userInfo': cookieOfB });
  const tab = openTab(B);
  await otherTabSays('changed');
  await waitFor(() => expect(readToken()).toBe('of-b'));
  expect(tab.current).toMatchObject({ user: B, generation: 0 });
});

test("another tab's logout clears this one, and asks the server nothing", async () => {
  const calls = fakeNetwork({});
  const tab = openTab(A);
  sessionStorage.setItem('draft::memo', '{}');
  await otherTabSays('ended');
  expect([tab.current.status, sessionStorage.length, calls]).toEqual(['anonymous', 0, []]);
});

test('a login and a logout are told to the other tabs', async () => {
  const calls = fakeNetwork({
    'GET /api/auth/userInfo': A,
    'POST /api/auth/logout': { message: '' },
  });
  const tab = openTab(null);
  await act(() => tab.current.signIn('of-a'));
  await act(() => tab.current.signOut('/'));
  expect([told, calls.length]).toEqual([['changed', 'ended'], 2]);
});

test('a visitor whose call is answered as a member is shown as that member', async () => {
  fakeNetwork({ 'GET /api/site': withToken(sampleSite, 'of-b'), 'GET /api/auth/userInfo': B });
  const tab = openTab(null);
  await act(() => api('GET /api/site'));
  await waitFor(() => expect(tab.current.user).toEqual(B));
});

test.each([
  ['is dead', refusal('AUTH-2001')],
  ['outlived its cookie', { ...A, isReplaced: true }],
])("a page that loads with a token that %s starts as the cookie's member", async (_, reply) => {
  fakeNetwork({
    'GET /api/auth/userInfo': (call) =>
      call.headers.has('Authorization') ? reply : cookieOfB(call),
  });
  storeToken('of-a');
  expect([await checkSession(true), readToken()]).toEqual([B, 'of-b']);
});

test("a pressed download names the tab's member, and other links are left alone", () => {
  openTab(A);
  const [download, page] = ['/api/member/data?kind=all', '/packages'].map((href) => {
    const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
    link.onclick = () => false;
    link.click();
    link.remove();
    return link.pathname + link.search;
  });
  expect([download, page]).toEqual(['/api/member/data?kind=all&shownMember=1', '/packages']);
});
