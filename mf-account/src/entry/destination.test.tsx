import { screen } from '@testing-library/react';
import { refusal } from '@workation/shared/testing/render-remote';
import { fill, open, press } from '../screens.fixture';

const NEXT = '/packages/confirm?package=3&guests=2';
const QUERY = `?${new URLSearchParams({ next: NEXT })}`;
const DONE = { message: '완료' };
const PASSWORD = '12345678';

const visit = (path, replies) => open(path, { user: null, replies });
const hrefOf = (name) => screen.getByRole('link', { name }).getAttribute('href');

test('sign-up and a resend tell the server where the visitor was going', async () => {
  const replies = { 'POST /api/auth/join': DONE, 'POST /api/auth/resend': DONE };
  const { sent } = await visit(`/join${QUERY}`, replies);
  fill({
    이름: '새 회원',
    이메일: 'new@example.com',
    비밀번호: PASSWORD,
    '비밀번호 확인': PASSWORD,
  });
  await press('회원가입');
  await press('인증 메일 재발송');
  expect(sent('POST /api/auth/join')[0].body.next).toBe(NEXT);
  expect(sent('POST /api/auth/resend')[0].query.next).toBe(NEXT);
});

test.each([
  [{ ...DONE, next: NEXT }, `/login${QUERY}`],
  [refusal('AUTH-4003', undefined, { next: NEXT }), `/login${QUERY}`],
  [{ ...DONE, next: '//elsewhere.example' }, '/login'],
  [DONE, '/login'],
])('the mailed link leads on by what the server kept: %#', async (reply, href) => {
  await visit('/verify?token=abc', { 'GET /api/auth/verify': reply });
  expect(hrefOf('로그인하러 가기')).toBe(href);
});

test('finding a password keeps the destination', async () => {
  const login = await visit(`/login${QUERY}`);
  const forgotPath = hrefOf('비밀번호 찾기');
  login.unmount();

  const { sent } = await visit(forgotPath, { 'POST /api/auth/password/forgot': DONE });
  fill({ 이메일: 'member@example.com' });
  await press('재설정 링크 받기');
  expect(sent('POST /api/auth/password/forgot')[0].body.next).toBe(NEXT);
  expect(hrefOf('로그인으로 돌아가기')).toBe(`/login${QUERY}`);
});

test('an expired password link keeps it for the next one', async () => {
  const expired = refusal('AUTH-5001', undefined, { next: NEXT });
  await visit('/password/reset?token=abc', { 'GET /api/auth/password/reset': expired });
  expect(hrefOf('비밀번호 찾기')).toBe(`/password/forgot${QUERY}`);
});

test('whoever takes over an unverified account gives it their name, then goes on', async () => {
  const { sent } = await visit('/password/reset?token=abc', {
    'GET /api/auth/password/reset': { userId: 'new@example.com', next: NEXT, needsName: true },
    'POST /api/auth/password/reset': DONE,
  });
  fill({ '새 비밀번호': PASSWORD, '새 비밀번호 확인': PASSWORD });
  await press('비밀번호 변경');
  expect(screen.getByRole('alert')).toHaveTextContent('모든 항목을 입력해 주세요.');

  fill({ 이름: '진짜 주인' });
  await press('비밀번호 변경');
  expect(sent('POST /api/auth/password/reset').map(({ body }) => body)).toEqual([
    { token: 'abc', newPassword: PASSWORD, name: '진짜 주인' },
  ]);
  expect(location.pathname + location.search).toBe(`/login${QUERY}`);
});
