import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import sharp from 'sharp';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { launchOptions } from '../support/browser';
import { choose } from '../support/controls';
import { expect, logIn, open, test } from '../support/fixtures';

const READER = createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm');
/** Forty digits at level H make a symbol of 29 modules, and the margin adds four on each side. */
const MODULES = 29 + 2 * 4;

test.use({ viewport: { width: 360, height: 640 } });
test.beforeAll(async () =>
  prepareZXingModule({ overrides: { wasmBinary: await readFile(READER) } }),
);

async function decode(picture) {
  const [found] = await readBarcodes(picture, { formats: ['QRCode'], tryInvert: false });
  return found;
}

async function openPass(page, site, scenario) {
  const { path } = await site.scenario('mf-qrcode', scenario);
  await open(page, path);
  await expect(page.getByRole('heading', { name: '예약 정보' })).toBeVisible();
  return path.replace('/qrcode/', '');
}

test('the pass decodes at 160 px, in light and forced dark, and from its saved picture', async ({
  page,
  site,
}) => {
  const code = await openPass(page, site, 'typical');
  const qr = page.getByRole('img', { name: '예약 QR 코드' });
  expect(await qr.boundingBox()).toMatchObject({ width: 160, height: 160 });
  await expect(qr).toHaveAttribute('width', '256');

  const devtools = await page.context().newCDPSession(page);
  for (const isDark of [false, true]) {
    await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: isDark });
    await page.emulateMedia(isDark ? { colorScheme: 'dark', forcedColors: 'active' } : {});
    const picture = await qr.screenshot();
    expect(await decode(picture)).toMatchObject({ text: code, ecLevel: 'H' });
    const margin = { left: 1, top: 16, width: Math.floor((160 * 4) / MODULES) - 2, height: 128 };
    const greys = await sharp(picture).extract(margin).greyscale().raw().toBuffer();
    expect(Math.min(...greys)).toBeGreaterThan(240);
  }

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: '이미지로 저장' }).click();
  expect((await decode(await readFile(await (await downloading).path()))).text).toBe(code);

  await page.setViewportSize({ width: 1280, height: 800 });
  expect(await qr.boundingBox()).toMatchObject({ width: 200, height: 200 });
});

test('a camera that sees a screenshot of the pass checks it in, and the open pass follows', async ({
  page,
  site,
  playwright,
}, testInfo) => {
  await openPass(page, site, 'office');
  const film = testInfo.outputPath('pass.mjpeg');
  await writeFile(film, await page.screenshot({ type: 'jpeg', quality: 80 }));
  await expect(page.getByText('체크인', { exact: true })).toHaveCount(0);

  const camera = [
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${film}`,
  ];
  const args = [...launchOptions.args, ...camera];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const desk = await browser.newPage({ baseURL: site.url });
    await logIn(desk, 'host');
    await open(desk, '/console/desk');
    await choose(desk, '스캔하면', '바로 체크인');
    await desk.getByRole('button', { name: '카메라 켜기' }).click();

    await expect(desk.getByText('검수 회원 님 체크인을 기록했습니다.')).toBeVisible();
    await expect(page.getByText('체크인', { exact: true })).toHaveCount(1);
  } finally {
    await browser.close();
  }
});
