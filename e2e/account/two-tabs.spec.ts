import { readFile } from 'node:fs/promises';
import { expect, logIn, open, test } from '../support/fixtures';
import { PASSWORD } from '../support/site';
import { accountMenu, answer, logInByForm, mailedLink, press, signUpByForm } from './steps';

async function tabBeside(page, path) {
  const tab = await page.context().newPage();
  await open(tab, path);
  return tab;
}

async function logInAs(page, email, name) {
  await logInByForm(page, email, PASSWORD);
  await expect(accountMenu(page)).toContainText(name);
}

const pressDownload = (page) => page.getByRole('link', { name: '내 데이터 내려받기' }).click();

async function ownerOfDownload(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), pressDownload(page)]);
  return JSON.parse(await readFile(await download.path(), 'utf8')).profile.email;
}

test('a login reaches the other tab, and one logout ends the logins of both', async ({
  page,
  site,
}) => {
  const email = await site.newMember('두 탭');
  await open(page, '/login?next=/mypage/settings');
  const second = await tabBeside(page, '/login?next=/qna');
  await logInAs(page, email, '두 탭');
  await expect(accountMenu(second)).toContainText('두 탭');
  const tokenOf = (tab) => tab.evaluate(() => sessionStorage.getItem('accessToken'));
  const tokens = [await tokenOf(page)];
  await logInAs(second, email, '두 탭');
  await expect(second).toHaveURL('/qna');
  tokens.push(await tokenOf(second));

  await accountMenu(second).click();
  await second.getByText('로그아웃', { exact: true }).filter({ visible: true }).first().click();
  await expect(page).toHaveURL('/login?next=%2Fmypage%2Fsettings');
  await expect(accountMenu(page)).toHaveCount(0);
  for (const token of tokens) {
    const headers = { Authorization: `Bearer ${token}` };
    const reply = await page.request.get('/api/auth/userInfo', { headers });
    expect((await reply.json()).errorCode).toBe('AUTH-2001');
  }
});

test("a tab follows another member's login, and downloads only what it shows", async ({
  page,
  site,
}) => {
  const [a, b] = [await site.newMember('가람'), await site.newMember('나래')];
  await logIn(page, a);
  await open(page, '/mypage/settings');
  expect(await ownerOfDownload(page)).toBe(a);

  await logInAs(await tabBeside(page, '/login'), b, '나래');
  await expect(accountMenu(page)).toContainText('나래');
  expect(await ownerOfDownload(page)).toBe(b);
});

test('a tab that missed the news is led to log in, and is given no file', async ({
  page,
  site,
}) => {
  const [a, b] = [await site.newMember('가람'), await site.newMember('나래')];
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await logIn(page, a);
  for (const changeCookie of [() => logIn(page, b), () => page.context().clearCookies()]) {
    await open(page, '/mypage/settings');
    await expect(page.getByText('현재 기기')).toBeVisible();
    await changeCookie();
    await pressDownload(page);
    await expect(page).toHaveURL('/login?next=%2Fmypage%2Fsettings');
  }
  expect(downloads).toEqual([]);
});

test('a new name, and then a withdrawal, reach the other tab; no ID stays saved', async ({
  page,
  site,
}) => {
  const email = await site.newMember('김하눌');
  await open(page, '/login?next=/mypage/profile');
  await page.getByRole('checkbox', { name: '아이디 저장' }).check();
  await logInAs(page, email, '김하눌');
  const second = await tabBeside(page, '/qna');
  const savedId = () => second.evaluate(() => localStorage.getItem('savedEmail'));
  expect(await savedId()).toBe(email);

  await press(page, '이름 변경');
  await page.getByRole('textbox', { name: '이름' }).fill('김하늘');
  await press(page, '저장');
  await answer(page, '이름을 변경하시겠습니까?');
  for (const tab of [page, second]) await expect(accountMenu(tab)).toContainText('김하늘');

  await press(page, '회원 탈퇴');
  await answer(page, '정말 탈퇴하시겠습니까?', '탈퇴');
  await expect(page).toHaveURL('/');
  await expect(accountMenu(second)).toHaveCount(0);
  expect(await savedId()).toBeNull();
});

/** Follows the page's 회원가입 link, opens the mail in a new tab and logs in there. Gives that tab. */
async function signUpByMail(page, site) {
  await page.getByRole('main').getByRole('link', { name: '회원가입' }).click();
  const email = await signUpByForm(page, '새 손님', PASSWORD);
  await answer(page, '회원가입이 완료되었습니다.');

  const tab = await tabBeside(page, await mailedLink(site, email, /인증/));
  await tab
    .getByRole('main')
    .getByRole('link', { name: /로그인/ })
    .click();
  await logInAs(tab, email, '새 손님');
  return tab;
}

test("the header's login, sign-up and the mailed link keep the destination", async ({
  page,
  site,
}) => {
  await open(page, '/packages?guests=3');
  await page.getByRole('banner').getByRole('link', { name: '로그인' }).click();
  await expect(await signUpByMail(page, site)).toHaveURL('/packages?guests=3');
});

test('someone who signs up from an invitation returns to it', async ({ page, site }) => {
  const { path } = await site.scenario('mf-subsidy', 'invited');
  await open(page, path);
  const tab = await signUpByMail(page, site);
  await expect(tab).toHaveURL(path);
  await expect(tab.getByText('지금 로그인한 새 손님님의 계정으로 참가합니다.')).toBeVisible();
});
