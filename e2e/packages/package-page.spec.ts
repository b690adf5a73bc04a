import { plainPicture } from '../../api/src/catalog/console/editing.fixture';
import { findPackage } from '../browse/booking-steps';
import { expect, inDays, logIn, open, test, untilLive } from '../support/fixtures';
import { fillAll, fillNewPackage, press } from './publish-package';

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const JEJU = { destination: '제주', subsidised: true };

test("a host's facts reach the page, and an operator's pick the home page", async ({ page }) => {
  const name = '속초 등대 워케이션';
  await logIn(page, 'operator');
  await fillNewPackage(page, name);
  await fillAll(page, {
    '침대 구성': '퀸 1개',
    '객실 크기(㎡)': '33',
    '요금에 포함된 것': '조식\n수건',
  });
  await page.getByRole('switch', { name: '주차 가능' }).click();
  const buffer = await plainPicture(600, 400).jpeg().toBuffer();
  await page
    .getByLabel('객실 사진 추가')
    .setInputFiles({ name: '방.jpg', mimeType: 'image/jpeg', buffer });
  await expect(page.getByRole('img', { name: '객실 사진' })).toBeVisible();
  await press(page, '저장');
  await press(page, '판매 시작');
  await expect(page.getByText('판매 중', { exact: true })).toBeVisible();

  await open(page, '/console/packages');
  await press(page, `${name} 홈에 추천`);
  await expect(page.getByText('홈에 추천했습니다.')).toBeVisible();
  await open(page, '/');
  await page.getByRole('article').first().getByRole('link', { name }).click();
  const rooms = page.getByRole('list', { name: '객실 종류' });
  await expect(rooms).toContainText('최대 2명 퀸 1개 33㎡');
  await expect(rooms.locator('img')).toHaveJSProperty('complete', true);
  await expect(page.getByRole('list', { name: '편의' })).toHaveText('주차 가능');
  await expect(page.getByRole('list', { name: '객실 요금에 포함' })).toContainText('조식수건');

  await open(page, '/console/packages?status=FEATURED');
  await press(page, `${name} 추천 해제`);
  await expect(page.getByRole('link', { name })).toBeHidden();
});

test('on a phone the price is in reach, and the gallery follows keys and a swipe', async ({
  site,
  pageAs,
}) => {
  const { id, name, files } = await findPackage(site, JEJU);
  const page = await pageAs(null, PHONE);
  await open(page, `/packages/${id}`);
  const book = page.getByRole('link', { name: '예약하기' });
  for (const part of [page.getByRole('heading', { name }), page.getByText(/원~$/).first(), book])
    await expect(part).toBeInViewport({ ratio: 1 });

  await page.getByRole('group', { name: `${name} 사진` }).tap();
  const gallery = page.getByRole('dialog');
  const position = gallery.getByRole('status');
  await expect(position).toHaveText(/^1 \//);
  expect(await gallery.boundingBox()).toMatchObject(PHONE.viewport);
  const touch = await page.context().newCDPSession(page);
  for (const x of [280, 220, 150, 70]) {
    const type = x === 280 ? 'touchStart' : 'touchMove';
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y: 240 }] });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(position).toHaveText(/^2 \//);
  await expect(gallery.getByRole('img', { name: files[1].alt })).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowLeft');
  await expect(position).toHaveText(/^(\d+) \/ \1 /);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /^사진 \d+장 보기/ })).toBeFocused();

  await page.getByRole('heading', { name: '호스트 정보' }).scrollIntoViewIfNeeded();
  await page.getByRole('heading', { name: '취소·환불 규정' }).scrollIntoViewIfNeeded();
  await book.tap();
  await expect(page.getByLabel('체크인', { exact: true })).toBeInViewport();
  await expect(book).toBeHidden();
});

test("a card's stay opens with nothing moving, though its figures come late", async ({
  page,
  site,
}) => {
  const stay = { guests: 2, checkIn: inDays(60), checkOut: inDays(64) };
  const { content } = await site.anonymous.ok('GET /api/package', { query: { ...JEJU, ...stay } });
  const { id, stay: card } = content.find((item) => item.stay.subsidy > 0);
  const options = card.options.map((line) => `${line.id}x${line.quantity}`).join('_');
  await page.route(/\/quote$|\/estimate$|\/remotes\/mf-(subsidy|reviews|qna)\//, async (route) => {
    await untilLive(page);
    await route.continue();
  });
  await open(page, `/packages/${id}?${new URLSearchParams({ ...stay, options })}`);

  const figure = (label) => page.getByText(label, { exact: true }).locator('+ dd');
  await expect(figure('총 금액')).toHaveText(`${card.total.toLocaleString()}원`);
  await expect(figure('실부담액')).toHaveText(`${card.net.toLocaleString()}원`);
  const shifted = await page.evaluate(async () => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(shifted).toBeLessThan(0.02);
});

test('with scripts off, every tab, the rooms and the terms can be read', async ({
  site,
  pageAs,
}) => {
  const { id, accommodation, activities } = await findPackage(site, JEJU);
  const page = await pageAs(null, { javaScriptEnabled: false });
  // A busy machine may leave a page to the browser, as while the renderer starts.
  await expect(async () => {
    await page.goto(`/packages/${id}`);
    await expect(page.getByRole('table', { name: /환불 비율/ })).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(page.getByRole('list', { name: '객실 종류' })).toContainText(
    accommodation.options[0].name,
  );
  await expect(page.getByRole('heading', { name: activities[0].business.name })).toBeVisible();
});
