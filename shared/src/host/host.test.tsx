import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { BrowserRouter, HostProvider, checkSession, useDialogs, useToday, useUser } from '.';
import { readToken, storeToken } from '../client';
import { fakeNetwork, refusal } from '../testing/fake-network';
import { sampleUser } from '../testing/render-remote';
import { sampleSite } from '../remote/sample-site';

const wrapper = ({ children }) => (
  <BrowserRouter>
    <HostProvider site={sampleSite} menus={[]} initialUser={sampleUser}>
      {children}
    </HostProvider>
  </BrowserRouter>
);

afterEach(() => jest.useRealTimers());

test('useUser refuses to work outside its provider', () => {
  const Orphan = () => useUser().status;
  expect(() => render(<Orphan />)).toThrow('useUser must be used with a UserProvider');
});

test("today is the server's day in Seoul, whatever the device says", () => {
  expect(renderHook(useToday, { wrapper }).result.current).toBe('2027-03-08');
});

test('a snackbar stays for 2.5 seconds', () => {
  jest.useFakeTimers();
  const { result } = renderHook(useDialogs, { wrapper });
  act(() => result.current.toast('저장했습니다.'));
  act(() => jest.advanceTimersByTime(2499));
  expect(screen.getByText('저장했습니다.')).toBeVisible();
  act(() => jest.advanceTimersByTime(1));
  expect(screen.queryByText('저장했습니다.')).toBeNull();
});

test('questions wait their turn, and each gets its own answer', async () => {
  const { result } = renderHook(useDialogs, { wrapper });
  let answers;
  act(() => {
    answers = Promise.all([result.current.confirm('첫째?'), result.current.confirm('둘째?')]);
  });
  expect(screen.getByRole('dialog')).toHaveAccessibleName('첫째?');
  fireEvent.click(screen.getByRole('button', { name: '취소' }));
  expect(screen.getByRole('dialog')).toHaveAccessibleName('둘째?');
  fireEvent.click(screen.getByRole('button', { name: '확인' }));
  expect(await answers).toEqual([false, true]);
});

describe('the session check', () => {
  test('asks nothing when there is no token and no cookie', async () => {
    const calls = fakeNetwork({});
    expect(await checkSession(false)).toBeNull();
    expect(calls).toEqual([]);
  });

  test.each(['AUTH-2001', 'COMMON-0003'])('drops the token on %s', async (code) => {
    storeToken('old');
    fakeNetwork({ 'GET /api/auth/userInfo': refusal(code) });
    expect(await checkSession(false)).toBeNull();
    expect(readToken()).toBeNull();
  });

  test('keeps the token while the server is down', async () => {
    storeToken('good');
    fakeNetwork({ 'GET /api/auth/userInfo': refusal('COMMON-0007') });
    await expect(checkSession(false)).rejects.toMatchObject({ status: 503 });
    expect(readToken()).toBe('good');
  });

  test('finishes a logout that could not reach the server', async () => {
    fakeNetwork({ 'POST /api/auth/logout': refusal('COMMON-0007') });
    const { result } = renderHook(useUser, { wrapper });
    expect(await act(() => result.current.signOut('/login'))).toBe(false);

    const calls = fakeNetwork({
      'POST /api/auth/logout': { message: '' },
    });
    expect(await checkSession(true)).toBeNull();
    expect(calls.at(-1).name).toBe('POST /api/auth/logout');
  });
});
