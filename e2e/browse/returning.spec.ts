import { accountMenu, logInByForm, press } from '../account/steps';
import { expect, inDays, logIn, open, test, untilLive } from '../support/fixtures';
import { PASSWORD } from '../support/site';
import { chooseStay, findPackage } from './booking-steps';

const heartIn = (scope) => scope.getByRole('button', { name: /위시리스트$/ });
const wishesOf = async (site, email) => (await site.as(email)).ok('GET /api/wishlist');

async function showCard14(page) {
  await open(page, '/packages');
  const cards = page.getByRole('article');
  for (const count of [8, 12, 16]) {
    await press(page, '더보기');
    await expect(cards).toHaveCount(count);
  }
  return cards.nth(13);
}

test("dates and options survive a reload and the header's login", async ({ page, site }) => {
  const detail = await findPackage(site);
  await chooseStay(page, detail);
  const panel = page.getByRole('region', { name: /일정과 옵션/ });
  async function expectChoices() {
    await expect(panel.getByLabel('체크아웃', { exact: true })).toHaveValue(inDays(43));
    await expect(panel.getByRole('listitem')).toContainText([
      detail.accommodation.options[0].name,
      detail.activities[0].options[0].name,
    ]);
  }

  await page.reload();
  await untilLive(page);
  await expectChoices();

  await page.getByRole('banner').getByRole('link', { name: '로그인' }).click();
  await logInByForm(page, await site.newMember(), PASSWORD);
  await expect(accountMenu(page)).toBeVisible();
  await expectChoices();
});

test("a visitor's heart on card 14 is set, and in view, after login", async ({ page, site }) => {
  const email = await site.newMember();
  const card = await showCard14(page);
  const packageName = await card.getByRole('heading').textContent();
  await heartIn(card).click();
  await logInByForm(page, email, PASSWORD);

  await expect(page.getByText('위시리스트에 담았습니다.')).toBeVisible();
  await expect(heartIn(card)).toHaveAttribute('aria-pressed', 'true');
  await expect(heartIn(card)).toBeInViewport();
  expect(await wishesOf(site, email)).toMatchObject([{ packageName }]);
});

test('an empty heart in a stale tab keeps the wish', async ({ page, context, site }) => {
  const email = await site.newMember();
  await logIn(page, email);
  const tabs = [page, await context.newPage()];
  const hearts = tabs.map((tab) => heartIn(tab).first());
  for (const tab of tabs) await open(tab, '/packages');
  await expect(hearts[1]).toHaveAttribute('aria-pressed', 'false');

  for (const heart of hearts) {
    await heart.click();
    await expect(heart.page().getByText('위시리스트에 담았습니다.')).toBeVisible();
  }
  expect(await wishesOf(site, email)).toHaveLength(1);
});

test('a double tap removes one wish, and one chosen option', async ({ page, site }) => {
  async function tapTwice(button) {
    await button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.waitForTimeout(350);
    await page.mouse.click(x + width / 2, y + height / 2);
  }
  const email = await site.newMember();
  const member = await site.as(email);
  for (const { id } of (await member.ok('GET /api/package')).content) {
    await member.ok('POST /api/wishlist/{packageId}', { params: { packageId: id } });
  }
  await logIn(page, email);
  await open(page, '/mypage/wishlist');
  await tapTwice(page.getByRole('button', { name: /위시리스트에서 삭제/ }).first());

  await chooseStay(page, await findPackage(site));
  const chosen = page.getByRole('list', { name: '선택한 옵션' });
  await tapTwice(chosen.getByRole('button', { name: /삭제$/ }).first());
  await expect(chosen.getByRole('listitem')).toHaveCount(1);
  expect(await wishesOf(site, email)).toHaveLength(3);
});

test('Back finds card 14 after six minutes, and after the wishlist', async ({ page, site }) => {
  await logIn(page, await site.newMember());
  await page.setViewportSize({ width: 360, height: 740 });
  await page.clock.install();
  const card = await showCard14(page);
  const name = await card.getByRole('heading').textContent();
  const link = card.getByRole('link', { name });
  const opened = page.getByRole('heading', { level: 1, name });

  await link.click();
  await expect(opened).toBeVisible();
  await page.clock.fastForward('06:00');
  await page.goBack();
  await expect(link).toBeInViewport();

  await link.click();
  await expect(opened).toBeVisible();
  await accountMenu(page).click();
  await page.getByRole('list', { name: '계정 메뉴' }).getByText('위시리스트').click();
  await expect(page.getByRole('heading', { name: '내 위시리스트' })).toBeVisible();
  await page.goBack();
  await expect(opened).toBeVisible();
  await page.goBack();
  await expect(link).toBeInViewport();
});
