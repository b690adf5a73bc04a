import { expect, open, test } from '../support/fixtures';

const heightOf = async (locator) => (await locator.boundingBox()).height;
const scrolled = (page) => page.evaluate(() => scrollY);

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

test('the same panel goes from 260 to 84 high, on a desk and on a phone', async ({ page }) => {
  await open(page, '/');
  const panel = page.getByRole('search');
  await page.getByLabel('인원').fill('3');
  await expect(page.getByRole('button', { name: '더보기' })).toHaveCount(0);
  expect(await heightOf(panel)).toBe(260);

  await page.getByRole('link', { name: '모든 패키지 보기' }).click();
  await expect(page.getByRole('button', { name: '더보기' })).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(4);
  await expect.poll(() => heightOf(panel)).toBe(84);
  await expect(page.getByLabel('인원')).toHaveValue('3');

  await page.setViewportSize({ width: 320, height: 640 });
  await expect.poll(() => heightOf(panel)).toBe(84);
  await page.getByRole('button', { name: /어디에서/ }).click();
  await expect.poll(() => heightOf(panel)).toBe(260);
  await expect(page.getByRole('button', { name: /여행지/ })).toBeFocused();
});

test('package mode scrolls to the top after the hero has shrunk', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 500 });
  await open(page, '/');
  await page.getByRole('link', { name: '지원금 패키지 보기' }).click();
  await expect(page.getByRole('article')).toHaveCount(4);
  await expect.poll(() => scrolled(page)).toBe(0);
});

test('the region picker is a drawer up to 600 px, and a dialog above', async ({ page }) => {
  await open(page, '/');
  await page.getByRole('button', { name: /여행지/ }).click();
  const picker = page.getByRole('dialog', { name: '필터' });
  const gapBelow = async () => {
    const box = await picker.boundingBox();
    return box && Math.round(800 - box.y - box.height);
  };

  await page.setViewportSize({ width: 601, height: 800 });
  await expect.poll(gapBelow).toBeGreaterThan(50);
  await page.setViewportSize({ width: 600, height: 800 });
  await expect.poll(gapBelow).toBe(0);

  await picker.getByRole('button', { name: '닫기' }).click();
  await expect(page.getByRole('button', { name: /여행지/ })).toBeFocused();
});

test('a tap made before the picker has loaded still opens it', async ({ page }) => {
  await open(page, '/');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/remotes/**/*.js', (route) => held.then(() => route.continue()));

  await page.getByRole('button', { name: /여행지/ }).click();
  release();
  await expect(page.getByRole('dialog', { name: '필터' })).toBeVisible();
});

for (const width of [360, 1280]) {
  test(`at ${width} px, what is painted from half of the HTML is already in its place`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    const html = await (await page.request.get('/')).text();
    const topOf = async (selector, end) => {
      await page.route('**/', (route) =>
        route.fulfill({ contentType: 'text/html; charset=utf-8', body: html.slice(0, end) }),
      );
      await page.goto('/');
      return (await page.locator(selector).first().boundingBox()).y;
    };
    for (const [selector, start, cut] of [
      ['[role=tabpanel]', 'role="tabpanel"', '</button>'],
      ['article h3', '<article', '</p>'],
    ]) {
      const early = await topOf(selector, html.indexOf(cut, html.indexOf(start)));
      expect(early, selector).toBeCloseTo(await topOf(selector, html.indexOf('</main>')), 0);
    }
  });
}
