import { formatWon } from '../../shared/src/rules/price';
import { expect, inDays, logIn, open, test, untilLive } from '../support/fixtures';

const firstCard = (page) => page.getByRole('article').first();
const counter = (card) => card.getByText(/^\d+ \/ \d+$/);

/** Serves the real first page, with each package changed. */
async function reshapeList(page, change) {
  await page.route('**/api/package?*', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, content: json.content.map(change) } });
  });
}

test('a drag turns the photo, the heart toggles, and only a click opens', async ({
  page,
  site,
}) => {
  await logIn(page, await site.newMember());
  await open(page, '/packages');
  const card = firstCard(page);
  await card.locator('.slick-slider').waitFor();
  const { x, y, width } = await card.boundingBox();

  await page.mouse.move(x + width - 30, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 30, y + 100, { steps: 6 });
  await page.mouse.up();
  await expect(counter(card)).toHaveText(/^2 /);

  await card.getByRole('button', { name: /위시리스트/ }).click();
  await expect(page.getByText('위시리스트에 담았습니다.')).toBeVisible();
  await expect(page).toHaveURL('/packages');

  await page.mouse.click(x + width / 2, y + 100);
  await expect(page).toHaveURL(/\/packages\/\d+$/);
  await expect(page.getByRole('button', { name: /위시리스트/, pressed: true })).toBeVisible();
});

test('photos turn by themselves, except under the mouse or once stopped', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await open(page, '/packages');
  const [hovered, stopped, free] = [0, 1, 2].map((n) => page.getByRole('article').nth(n));
  await expect(page.locator('.slick-slider')).toHaveCount(4);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  await stopped.getByRole('button', { name: '자동 넘김 정지' }).click();
  await hovered.getByRole('group').hover();

  const read = () =>
    Promise.all([hovered, stopped, free].map((card) => counter(card).textContent()));
  const before = await read();
  await page.clock.runFor(5200);
  await expect(counter(free)).not.toHaveText(before[2]);
  expect((await read()).slice(0, 2)).toEqual(before.slice(0, 2));
});

test('0, 1 and 2 photos give a placeholder, no arrows and a loop, in equal cards', async ({
  page,
}) => {
  await reshapeList(page, (item, index) => ({
    ...item,
    name: index === 0 ? '가'.repeat(60) : item.name,
    files: item.files.slice(0, index),
  }));
  // Opened by its address, the list would come with the page.
  await open(page, '/terms');
  await page.getByRole('banner').getByRole('link', { name: '예약', exact: true }).click();
  const [none, one, two] = [0, 1, 2].map((n) => page.getByRole('article').nth(n));

  await expect(none).toContainText('사진을 준비하고 있어요');
  await expect(one.locator('img')).toHaveCount(1);
  await expect(one.getByRole('button', { name: '다음 사진' })).toHaveCount(0);
  for (const shown of ['2 / 2', '1 / 2', '2 / 2']) {
    await two.getByRole('button', { name: '다음 사진' }).click();
    await expect(counter(two)).toHaveText(shown);
    await expect(two.getByRole('group').getByRole('img')).toBeInViewport({ ratio: 0.9 });
  }

  await none.getByRole('link').focus();
  for (let stop = 0; stop < 14; stop++) {
    await page.keyboard.press('Tab');
    expect(await page.evaluate(() => document.activeElement.closest('.slick-slide'))).toBeNull();
  }

  for (const width of [1280, 320]) {
    await page.setViewportSize({ width, height: 800 });
    const heights = await page
      .getByRole('article')
      .evaluateAll((cards) => cards.map((card) => card.offsetHeight));
    expect(new Set(heights).size).toBe(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });

  test("the first price is on the first screen, and a flexible card's is the panel's", async ({
    page,
  }) => {
    const firstPrice = firstCard(page).locator('strong').first();
    await open(page, '/packages');
    await expect(firstPrice).toBeInViewport({ ratio: 1 });

    await page.getByRole('button', { name: /어디에서/ }).tap();
    await page.getByRole('button', { name: '날짜 미정' }).tap();
    await page.getByLabel('여행 월').selectOption(inDays(75).slice(0, 7));
    await page.getByLabel('숙박 일수').selectOption('4박');
    await page.getByLabel('인원').fill('2');
    await page.getByRole('button', { name: /여행지/ }).tap();
    await page.getByLabel('직접 입력').fill('제주 모니터');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: '제주 모니터 워케이션' })).toBeVisible();
    await untilLive(page);

    const sorted = page.waitForResponse(/sort=net/);
    await page.getByLabel('정렬').selectOption('실부담 낮은 순');
    const { content, totalElements } = await (await sorted).json();
    const [net, total] = [content[0].stay.net, content[0].stay.total].map(formatWon);
    await expect(firstCard(page)).toContainText(`실부담 ${net} 총 ${total}`);
    await expect(firstPrice).toBeInViewport({ ratio: 1 });
    await expect(page.getByText(`패키지 ${totalElements}개`)).toBeVisible();

    await firstCard(page).getByRole('link').tap();
    const subsidy = page.getByRole('region', { name: '지원금', exact: true });
    await page.getByText('총 금액', { exact: true }).scrollIntoViewIfNeeded();
    await expect(subsidy).toContainText(`결제 금액${total}`);
    await expect(subsidy).toContainText(`실부담액${net}`);
    await expect(subsidy).not.toContainText('이용권이 없습니다');
  });
});
