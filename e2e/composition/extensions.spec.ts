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
