import { expect, test, untilLive } from '../support/fixtures';
import { findPackage } from './booking-steps';

test.use({ viewport: { width: 360, height: 800 } });

for (const route of ['/packages', '/packages/:id']) {
  test(`${route} shows its photo before any bundle has come, in its final place`, async ({
    page,
    site,
  }) => {
    let releaseScripts;
    const released = new Promise((resolve) => (releaseScripts = resolve));
    await page.route('**/*.js', (script) => released.then(() => script.continue()));
    await page.route('**/*.woff2', (font) => font.abort());

    const { id } = await findPackage(site);
    await page.goto(route.replace(':id', id), { waitUntil: 'commit' });
    const early = page.locator('img[data-early-picture]');
    await expect(early).toBeVisible();
    const src = await early.evaluate((image) => image.decode().then(() => image.currentSrc));
    const box = await early.boundingBox();

    releaseScripts();
    await untilLive(page);
    await expect(early).toHaveCount(0);
    const live = page.locator(`main img[srcset][fetchpriority=high]:not(.slick-cloned img)`);
    await expect(live).toHaveJSProperty('currentSrc', src);
    await expect.poll(() => live.boundingBox()).toEqual(box);
  });
}
