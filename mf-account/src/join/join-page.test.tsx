import { screen } from '@testing-library/react';
import { refusal } from '@workation/shared/testing/render-remote';
import { fill, open, pass, press, question } from '../screens.fixture';

const JOIN = 'POST /api/auth/join';
const RESEND = 'POST /api/auth/resend';
const VERIFY = 'GET /api/auth/verify';
const DONE = { message: '완료' };
const VALID = {
  이름: '시험 회원',
  이메일: 'New@Example.com',
  비밀번호: '12345678',
  '비밀번호 확인': '12345678',
};

const visit = (path, replies, state) => open(path, { user: null, replies, state });

describe('joining', () => {
  test.each([
    [{ 이메일: 'new@example' }, '올바른 이메일 주소를 입력해 주세요.'],
    [{ 비밀번호: '1234567', '비밀번호 확인': '1234567' }, '비밀번호는 8자 이상이어야 합니다.'],
    [{ 비밀번호: '123456789' }, '비밀번호가 일치하지 않습니다.'],
  ])('%j is pointed out while typing, and blocks sending', async (mistake, message) => {
    const { sent } = await visit('/join', { [JOIN]: DONE });
    fill(VALID);
    fill(mistake);
    expect(screen.getByRole('alert')).toHaveTextContent(message);
    await press('회원가입');
    expect(sent(JOIN)).toEqual([]);
  });

  test('every field is required', async () => {
    const { sent } = await visit('/join', { [JOIN]: DONE });
    fill({ ...VALID, 이름: ' ' });
    await press('회원가입');
    expect(screen.getByRole('alert')).toHaveTextContent('모든 항목을 입력해 주세요.');
    expect(sent(JOIN)).toEqual([]);
  });

  test('success leads to the verification notice, with the address', async () => {
    const { sent } = await visit('/join', { [JOIN]: DONE });
    fill(VALID);
    await press('회원가입');
    expect(sent(JOIN)[0].body).toEqual({
      userId: 'new@example.com',
      userPwd: '12345678',
      name: '시험 회원',
    });
    expect(location.pathname).toBe('/verify');
    expect(question()).toHaveTextContent('회원가입이 완료되었습니다. 이메일을 확인해 주세요.');
    expect(screen.getByText('new@example.com')).toBeVisible();
  });

  test.each([
    [() => refusal('AUTH-1001'), '이미 가입된 이메일입니다.'],
    [
      () => Response.json({ message: '[SERVER] 점검 중입니다.' }, { status: 400 }),
      /^점검 중입니다/,
    ],
    [() => new Response('<html>', { status: 502 }), '회원가입 중 오류가 발생했습니다.'],
  ])('a refusal shows inline and as an alert, and keeps the form: %#', async (reply, message) => {
    await visit('/join', { [JOIN]: reply });
    fill(VALID);
    await press('회원가입');
    expect(screen.getByRole('alert')).toHaveTextContent(message);
    expect(question()).toHaveTextContent(message);
    expect(screen.getByLabelText('비밀번호')).toHaveValue('12345678');
  });
});

describe('verifying', () => {
  const resendButton = () => screen.getByRole('button', { name: /인증 메일 재발송/ });

  test('a resend disables the button for 60 seconds, counting down', async () => {
    const { sent } = await visit('/verify', { [RESEND]: DONE }, { email: 'new@example.com' });
    await press('인증 메일 재발송');
    expect(sent(RESEND)[0].query).toEqual({ userId: 'new@example.com' });
    expect(screen.getByRole('status')).toHaveTextContent('새 인증 메일을 보냈습니다.');
    expect(resendButton()).toHaveTextContent('(60초)');
    await pass(59_999);
    expect(resendButton()).toHaveTextContent('(1초)');
    expect(resendButton()).toBeDisabled();
    await pass(1);
    expect(resendButton()).toBeEnabled();
  });

  test("without an address it asks for one, and follows the server's own wait", async () => {
    await visit('/verify', { [RESEND]: refusal('AUTH-4004', undefined, { retryAfter: 17 }) });
    expect(screen.getByText('등록된 이메일')).toBeVisible();
    fill({ 이메일: 'new@example.com' });
    await press('인증 메일 재발송');
    expect(resendButton()).toHaveTextContent('(17초)');
  });

  test.each([[DONE], [refusal('AUTH-4003')]])(
    'a link reads as success, even if a scanner came first: %#',
    async (reply) => {
      const { sent } = await visit('/verify?token=abc', { [VERIFY]: reply });
      expect(sent(VERIFY)[0].query).toEqual({ token: 'abc' });
      expect(screen.getByRole('heading')).toHaveTextContent('이메일 인증이 완료되었습니다');
    },
  );

  test('an expired link offers a new one to the same address', async () => {
    const expired = refusal('AUTH-4001', undefined, { userId: 'late@example.com' });
    const { sent } = await visit('/verify?token=abc', { [VERIFY]: expired, [RESEND]: DONE });
    expect(screen.getByText(/인증 링크가 만료되었습니다/)).toBeVisible();
    await press('인증 메일 재발송');
    expect(sent(RESEND)[0].query).toEqual({ userId: 'late@example.com' });
  });

  test('a link that could not be checked can be tried again', async () => {
    const replies = [refusal('COMMON-0007'), DONE];
    await visit('/verify?token=abc', { [VERIFY]: () => replies.shift() });
    await press('다시 시도');
    expect(screen.getByRole('heading')).toHaveTextContent('이메일 인증이 완료되었습니다');
  });
});
