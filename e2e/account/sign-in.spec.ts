import { choose, typeDay } from '../support/controls';
import { expect, logIn, open, test } from '../support/fixtures';
import { accountMenu, answer, fill, logInByForm, mailedLink, newEmail, press } from './steps';

const NEW_PASSWORD = 'a brand new password';
const twice = (label) => ({ [label]: NEW_PASSWORD, [`${label} 확인`]: NEW_PASSWORD });

test('a member whose link a mail scanner opened first still logs in, in a new tab too', async ({
  page,
  site,
}) => {
  const email = newEmail();
  await open(page, '/join');
  await fill(page, { 이름: '<b>새 회원</b>', 이메일: email, ...twice('비밀번호') });
  await page.keyboard.press('Enter');
  await answer(page, '회원가입이 완료되었습니다.');

  const link = await mailedLink(site, email, /인증/);
  const token = new URL(link).searchParams.get('token');
  await site.anonymous.ok('GET /api/auth/verify', { query: { token } });
  await open(page, link);
  await expect(page.getByRole('heading', { name: '이메일 인증이 완료되었습니다' })).toBeVisible();

  await open(page, '/mypage/wishlist');
  await logInByForm(page, email, NEW_PASSWORD);
  await expect(page.getByText('위시리스트가 비어 있습니다.')).toBeVisible();
  const tab = await page.context().newPage();
  await open(tab, '/mypage/wishlist');
  await expect(accountMenu(tab)).toContainText('<b>새 회원</b>님');
});

test('a forgotten password is replaced by mail, which logs the other browser out', async ({
  page,
  pageAs,
  site,
}) => {
  const email = await site.newMember();
  const elsewhere = await pageAs(email);
  await open(page, '/login');
  await fill(page, { 이메일: email });
  await page.getByRole('link', { name: '비밀번호 찾기' }).click();
  await press(page, '재설정 링크 받기');

  const link = await mailedLink(site, email, /재설정/);
  await open(page, link);
  await fill(page, twice('새 비밀번호'));
  await press(page, '비밀번호 변경');
  await answer(page, '비밀번호가 변경되었습니다.');
  await logInByForm(page, email, NEW_PASSWORD);
  await expect(accountMenu(page)).toBeVisible();

  await elsewhere.goto('/mypage/profile');
  await expect(elsewhere).toHaveURL(/\/login/);
  await open(elsewhere, link);
  await expect(elsewhere.getByRole('heading', { name: '사용할 수 없는 링크입니다' })).toBeVisible();
});

test('a social login can be cancelled, then returns to where the visitor was going', async ({
  page,
}) => {
  const follow = (name) => page.getByRole('link', { name }).click();
  await open(page, '/mypage/profile');
  await follow('네이버 계정으로 로그인');
  await follow('취소');
  await expect(page.getByText('소셜 로그인을 취소했습니다.')).toBeVisible();

  await follow('카카오 계정으로 로그인');
  await follow('동의하고 계속하기');
  await expect(page).toHaveURL('/mypage/profile');
  await expect(page.getByText('카카오 계정', { exact: true })).toBeVisible();
  await expect(page.getByRole('button', { name: '비밀번호 변경' })).toHaveCount(0);
});

test('an operator invites a host, changes their role, and reads it in the audit log', async ({
  page,
  pageAs,
  site,
}) => {
  const email = newEmail();
  await logIn(page, 'operator');
  await open(page, '/console/members');
  await press(page, '호스트 초대');
  await fill(page.getByRole('dialog'), { 이름: '초대받은 숙소', 이메일: email });
  await press(page, '초대 메일 보내기');
  await expect(page.getByRole('table', { name: '수락을 기다리는 초대' })).toContainText(email);

  const host = await pageAs();
  await open(host, await mailedLink(site, email, /초대/));
  await fill(host, twice('비밀번호'));
  await press(host, '초대 수락');
  await answer(host, '호스트로 등록되었습니다.');
  await logInByForm(host, email, NEW_PASSWORD);
  await expect(host).toHaveURL(/\/console/);
  await expect(accountMenu(host)).toContainText('호스트');

  await fill(page, { 검색어: email });
  await press(page, '검색');
  await expect(page.getByRole('heading', { name: '회원 1명' })).toBeVisible();
  await press(page, '초대받은 숙소 역할 변경');
  await page.getByRole('radio', { name: /^일반회원/ }).check();
  await press(page, '저장');
  await expect(page.getByRole('table', { name: '회원', exact: true })).toContainText('일반회원');
  await choose(page, '역할', '호스트');
  await expect(page.getByText('조건에 맞는 회원이 없습니다.')).toBeVisible();
  await page.getByRole('link', { name: '감사 기록' }).click();
  await expect(page.getByRole('table', { name: '기록' }).locator('tbody tr').first()).toContainText(
    '호스트 → 일반회원',
  );
  await typeDay(page, '종료일', '2020-01-01');
  await expect(page.getByText('조건에 맞는 기록이 없습니다.')).toBeVisible();
});
