import { randomUUID } from 'node:crypto';
import { expect } from '../support/fixtures';

export const newEmail = () => `${randomUUID().slice(0, 8)}@example.com`;

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) {
    await scope.getByLabel(label, { exact: true }).fill(value);
  }
}

/** Answers the alert or confirm that says `text`. */
export const answer = (page, text, button = '확인') =>
  press(page.getByRole('dialog', { name: text }), button);

export const accountMenu = (page) => page.getByRole('button', { name: /계정 메뉴/ });

export async function logInByForm(page, email, password) {
  await expect(page.getByRole('heading', { name: '로그인' })).toBeVisible();
  await fill(page, { 이메일: email, 비밀번호: password });
  await page.keyboard.press('Enter');
}

/** Gives the new member's address. */
export async function signUpByForm(page, name, password) {
  const email = newEmail();
  await fill(page, { 이름: name, 이메일: email, 비밀번호: password, '비밀번호 확인': password });
  await page.keyboard.press('Enter');
  return email;
}

/** The link in the newest mail whose subject matches. */
export async function mailedLink(site, to, subject) {
  return (await site.mailTo(to, subject)).text.match(/http\S+/)[0];
}

export async function resetLink(site, userId) {
  await site.anonymous.ok('POST /api/auth/password/forgot', { body: { userId } });
  return mailedLink(site, userId, /재설정/);
}

export async function invitationLink(site, email = newEmail()) {
  const operator = await site.as('operator');
  await operator.ok('POST /api/console/invitations', { body: { email, name: '가상 숙소' } });
  return mailedLink(site, email, /초대/);
}
