import { screen } from '@testing-library/react';
import { refusal, sampleUser } from '@workation/shared/testing/render-remote';
import { answer, fill, open, pass, press, question } from '../screens.fixture';

const PROFILE = {
  name: '시험 회원',
  userId: 'member@example.com',
  phoneNum: null,
  provider: 'LOCAL',
  company: null,
  businessNo: '1248100998',
};
const PHONE = 'PUT /api/member/profile/phone';
const BUSINESS = 'PUT /api/member/profile/business';
const WITHDRAW = 'DELETE /api/member/profile/withdraw';

const openProfile = (replies) =>
  open('/mypage/profile', {
    replies: {
      'GET /api/member/profile': PROFILE,
      'GET /api/member/withdrawal': { blockers: [] },
      ...replies,
    },
  });

test('a pasted phone number is regrouped, confirmed and sent as digits; the snackbar lasts 2.5 seconds', async () => {
  const { sent } = await openProfile({ [PHONE]: { ...PROFILE, phoneNum: '01012345678' } });
  await press('전화번호 등록');
  fill({ 전화번호: '+82 10 1234 5678' });
  await press('저장');
  expect(question()).toHaveTextContent('전화번호를 등록하시겠습니까?');
  await answer('확인');

  expect(sent(PHONE)[0].body).toEqual({ newPhoneNum: '01012345678' });
  expect(screen.getByText('010-1234-5678')).toBeVisible();
  await pass(2499);
  expect(screen.getByText('전화번호를 등록했습니다.')).toBeVisible();
  await pass(1);
  expect(screen.queryByText('전화번호를 등록했습니다.')).toBeNull();
});

test('a name is changed, never deleted, and the header asks for it again', async () => {
  const NAME = 'PUT /api/member/profile/name';
  const { sent } = await openProfile({
    [NAME]: { ...PROFILE, name: '김하늘' },
    'GET /api/auth/userInfo': { ...sampleUser, name: '김하늘' },
  });
  await press('이름 변경');
  expect(screen.queryByRole('button', { name: '삭제' })).toBeNull();
  fill({ 이름: '김하늘' });
  await press('저장');
  await answer('확인');

  expect(sent(NAME).map(({ body }) => body)).toEqual([{ newName: '김하늘' }]);
  expect(screen.getByText('김하늘')).toBeVisible();
  expect(sent('GET /api/auth/userInfo')).toHaveLength(1);
});

test('a business number is checked first, and a failed save keeps what was typed', async () => {
  const { sent } = await openProfile({ [BUSINESS]: refusal('COMMON-0007') });
  await press('사업자등록번호 변경');
  fill({ 사업자등록번호: '1248100999' });
  await press('저장');
  expect(screen.getByRole('alert')).toHaveTextContent('있을 수 없는 사업자등록번호');

  fill({ 사업자등록번호: '1234567891' });
  await press('저장');
  expect(question()).toHaveTextContent('사업자등록번호를 변경하시겠습니까?');
  await answer('확인');
  expect(sent(BUSINESS).map(({ body }) => body)).toEqual([{ newBusinessNo: '1234567891' }]);
  expect(screen.getByText('사업자등록번호 변경에 실패했습니다.')).toBeVisible();
  expect(screen.getByRole('textbox')).toHaveValue('123-45-67891');
});

test('a wrong current password is shown on its field', async () => {
  await openProfile({ 'PUT /api/member/profile/password': refusal('AUTH-1002') });
  await press('비밀번호 변경');
  fill({ '현재 비밀번호': 'not the password', '새 비밀번호': 'a new password' });
  await press('저장');
  await answer('확인');
  // antd shows a field's message a moment late.
  await pass(20);
  expect(screen.getByLabelText('현재 비밀번호')).toHaveAccessibleDescription(
    '비밀번호가 일치하지 않습니다.',
  );
  expect(screen.getByText('비밀번호 변경에 실패했습니다.')).toBeVisible();
});

test('a social account has no password to change', async () => {
  await openProfile({ 'GET /api/member/profile': { ...PROFILE, provider: 'KAKAO' } });
  expect(screen.getByText('카카오 계정')).toBeVisible();
  expect(screen.queryByRole('button', { name: '비밀번호 변경' })).toBeNull();
});

test('a profile that will not load says so', async () => {
  await openProfile({ 'GET /api/member/profile': refusal('COMMON-0001') });
  expect(screen.getByRole('alert')).toHaveTextContent('프로필을 불러올 수 없습니다.');
});

test('withdrawal asks first, then clears the browser and goes home after 1.5 seconds', async () => {
  const { sent } = await openProfile({ [WITHDRAW]: { message: '회원 탈퇴가 완료되었습니다.' } });
  await press('회원 탈퇴');
  await answer('취소');
  expect(sent(WITHDRAW)).toEqual([]);

  localStorage.setItem('savedEmail', 'member@example.com');
  await press('회원 탈퇴');
  await answer('탈퇴');
  await pass(1499);
  expect(location.pathname).toBe('/mypage/profile');
  // The home page belongs to another remote, which the router here remarks on.
  jest.spyOn(console, 'warn').mockImplementation(() => undefined);
  await pass(1);
  expect([location.pathname, sessionStorage.length, localStorage.length]).toEqual(['/', 0, 0]);
});

test.each([
  ['reply', refusal('AUTH-2001'), '회원 탈퇴가 완료되었습니다.'],
  ['request', { blockers: [] }, /회원 탈퇴에 실패했습니다/],
])('a withdrawal whose %s is lost says what became of it', async (_, afterwards, told) => {
  const checks = [{ blockers: [] }, afterwards];
  await openProfile({
    'GET /api/member/withdrawal': () => checks.shift(),
    [WITHDRAW]: () => Promise.reject(new TypeError('Failed to fetch')),
  });
  await press('회원 탈퇴');
  await answer('탈퇴');
  expect(screen.getByText(told)).toBeVisible();
});

test('what blocks a withdrawal is listed instead of the question', async () => {
  await openProfile({
    'GET /api/member/withdrawal': { blockers: ['예약 12의 환불이 끝나지 않았습니다.'] },
  });
  await press('회원 탈퇴');
  expect(screen.getByRole('alert')).toHaveTextContent('예약 12의 환불이 끝나지 않았습니다.');
  expect(question()).toBeNull();
});
