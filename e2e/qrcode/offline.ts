import { expect, untilLive } from '../support/fixtures';

/** What the service worker has stored: its page, and the addresses of everything. */
export const readKept = (page) =>
  page.evaluate(async () => {
    const stored = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return {
      paths: stored.flat().map(({ url }) => new URL(url).pathname),
      html: await (await caches.match('/qrcode/'))?.text(),
    };
  });

export async function untilKept(page) {
  await expect(page.getByRole('heading', { name: '예약 정보' })).toBeVisible();
  await expect.poll(async () => (await readKept(page)).paths).toContain('/qrcode/');
}

/** Empties the browser's own cache too, which would otherwise stand in for a file that was not kept. */
export async function dropHttpCache(page) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

export async function reloadOffline(page) {
  await page.context().setOffline(true);
  await dropHttpCache(page);
  await page.reload();
  await untilLive(page);
}
