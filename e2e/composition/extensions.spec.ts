import { chooseStay, findPackage, giveConsents, goToConfirmation } from '../browse/booking-steps';
import { checkScreen } from '../support/check-screen';
import { expect, inDays, logIn, open } from '../support/fixtures';
import { remoteOf, test } from './releases';

const UNCHECKED = /지원금을 확인하지 못했습니다/;
const JEJU = { destination: '제주', subsidised: true };
const takeDown = (page, name) => page.route(`**/remotes/${name}/**`, (route) => route.abort());
const sideMenu = (page) => page.getByRole('navigation', { name: '마이페이지' });

test('with mf-subsidy down, a stay is booked and says that its subsidy could not be checked', async ({
  page,
  site,
}) => {
  const email = await site.newMember();
  await logIn(page, email);
  await takeDown(page, 'mf-subsidy');
  await chooseStay(page, await findPackage(site, JEJU), {
    checkIn: inDays(150),
    checkOut: inDays(153),
  });
  await expect(page.getByText(UNCHECKED)).toBeVisible();
  await goToConfirmation(page);
  await expect(page.getByText(UNCHECKED)).toBeVisible();
  await checkScreen(page, 'subsidy down');
  await giveConsents(page);
  await page.getByRole('button', { name: '예약 요청하기' }).click();
  await expect(page.getByText('예약이 완료되었습니다.')).toBeVisible();

  const [{ id }] = await (await site.as(email)).ok('GET /api/booking');
  await open(page, `/mypage/booking/${id}`);
  await expect(page.getByText(UNCHECKED)).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await page.getByRole('link', { name: '지원금 · 참가자 · 근무 패스' }).click();
  await page.waitForURL(`/subsidy/bookings/${id}`);
  await expect(page.getByRole('table').first()).toContainText('새 회원');
});

test('with mf-reviews down, a search by rating ends in a booking', async ({ page, site }) => {
  await logIn(page, await site.newMember());
  await takeDown(page, 'mf-reviews');
  await page.route('**/api/reviews**', (route) => route.abort());
  await open(page, `/search?guests=2&checkIn=${inDays(160)}&checkOut=${inDays(161)}&sort=rating`);
  await expect(page.getByRole('article').first()).toContainText('5.0');
  await page.getByRole('article').filter({ hasNotText: '지원' }).first().getByRole('link').click();
  await expect(page.getByText('후기 등 일부 정보를 불러오지 못했습니다')).toBeVisible();
  await goToConfirmation(page);
  await page.getByRole('checkbox', { name: '전체 동의' }).check();
  await page.getByRole('button', { name: /예약 요청하기|예약하고 결제하기/ }).click();
  await expect(page.getByText(/예약이 완료되었습니다|결제 수단/).first()).toBeVisible();
});

test("a review written on the booking's page is text on the package's", async ({ page, site }) => {
  const text = `</script><img src=x onerror="alert(1)"> ${Date.now()}`;
  const { email } = await site.scenario('mf-reviews', 'typical', { reset: true });
  const member = await site.as(email);
  const [{ bookingId }] = (await member.ok('GET /api/reviews/mine')).waiting;
  await logIn(page, email);
  await open(page, `/mypage/booking/${bookingId}`);
  await page.getByRole('button', { name: '후기 쓰기' }).click();
  await page.getByLabel('후기 내용').fill(text);
  for (const name of ['숙박', '와이파이', '업무 책상']) {
    await page.getByRole('radiogroup', { name }).getByLabel('3점').check();
  }
  await page.getByRole('button', { name: '후기 등록' }).click();
  await page.getByRole('link', { name: '내 후기 보기' }).click();
  await expect(sideMenu(page).locator('[aria-current]')).toHaveText('내 후기');

  await page.locator('a[href$="#reviews"]').first().click();
  await expect(page.locator('#reviews').getByText(text)).toBeInViewport();
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('an extension is fetched only when its slot shows, and a retry brings it back', async ({
  page,
  site,
}) => {
  const scripts = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.push(request.url()),
  );
  const detail = await findPackage(site, JEJU);
  await open(page, `/packages/${detail.id}`);
  await page.getByLabel('옵션 선택').waitFor();
  expect(scripts.filter((url) => url.includes('/mf-subsidy/'))).toEqual([]);

  await takeDown(page, 'mf-subsidy');
  await chooseStay(page, detail);
  await expect(page.getByText(UNCHECKED)).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: '다시 확인' }).click();
  await expect(remoteOf(page, 'mf-subsidy')).toContainText('실부담액');
  await expect(page.getByLabel('체크인', { exact: true })).toHaveValue(inDays(40));
});

test('an extension that crashes comes from its previous version, under an untouched page', async ({
  page,
  site,
  goLive,
}) => {
  await goLive('mf-subsidy');
  await page.addInitScript(() => (window.isBroken = true));
  await chooseStay(page, await findPackage(site, JEJU));
  // The visitor may have gone on choosing before it crashed, and is then asked to retry instead.
  await expect(page.getByText('실부담액').or(page.getByText(UNCHECKED))).toBeVisible();
  await page.reload();
  await expect(remoteOf(page, 'mf-subsidy')).toContainText('실부담액');
  await expect(remoteOf(page, 'mf-subsidy')).not.toHaveAttribute('data-release');
});

test('/subsidy/mine stands in the frame of /mypage, and works without it', async ({ page }) => {
  const title = page.getByRole('heading', { name: '내 지원금' });
  await logIn(page, 'member2');
  await open(page, '/mypage/profile');
  const place = await sideMenu(page).boundingBox();
  await sideMenu(page).getByRole('link', { name: '내 지원금' }).click();
  await expect(title).toBeVisible();
  await expect(sideMenu(page).locator('[aria-current]')).toHaveText('내 지원금');
  expect(await sideMenu(page).boundingBox()).toEqual(place);

  await takeDown(page, 'mf-account');
  await page.reload();
  await expect(page.getByRole('link', { name: '지원사업 둘러보기' })).toBeVisible();
  await expect(sideMenu(page)).toHaveCount(0);
  await checkScreen(page, 'frame down');
});

test("an operator links a package to a programme in the subsidy team's field", async ({
  page,
  site,
}) => {
  const { id, programmeCode } = await findPackage(site, JEJU);
  const programmes = await site.anonymous.ok('GET /api/subsidy/programmes');
  await logIn(page, 'operator');
  await open(page, `/console/packages/${id}`);
  const field = remoteOf(page, 'mf-subsidy');
  await expect(field).toContainText(programmes.find(({ code }) => code === programmeCode).name);
  await page.getByRole('combobox', { name: '지원 사업' }).click();
  await page.getByRole('option', { name: '없음', exact: true }).click();

  await page.route(`**/api/console/packages/${id}`, (route) => route.abort());
  const [saving] = await Promise.all([
    page.waitForRequest((request) => request.method() === 'PUT'),
    page.getByRole('button', { name: '저장', exact: true }).click(),
  ]);
  expect(saving.postDataJSON().content.programmeCode).toBeNull();
});
