import { fill, logInByForm, mailedLink, press, signUpByForm } from '../account/steps';
import { expect, inDays, open, test } from '../support/fixtures';
import { PASSWORD } from '../support/site';

test.use({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });

const wonIn = (text) => Number(text.replace(/\D/g, ''));
const totalIn = (page) => page.getByText('총 금액').locator('+ dd');
const roomsIn = (page) => page.getByRole('list', { name: '선택한 옵션' }).getByRole('listitem');

async function searchGangwonByPrice(page) {
  await open(page, '/');
  await page.getByRole('button', { name: /여행지/ }).tap();
  await press(page.getByRole('dialog', { name: '필터' }), '검색');
  await expect(page.getByRole('dialog')).toBeHidden();
  await fill(page, { 인원: '5', 체크인: inDays(90), 체크아웃: inDays(93) });
  await press(page, '검색');
  await expect(page.getByRole('heading', { name: '강원 워케이션' })).toBeVisible();

  const sorted = page.waitForResponse(/\/api\/package\?.*sort=price/);
  await page.getByLabel('정렬').selectOption('낮은 가격순');
  await sorted;
}

test('a visitor on a phone finds the cheapest stay, signs up, and lands on its confirmation', async ({
  page,
  context,
  site,
}) => {
  await searchGangwonByPrice(page);
  const query = { destination: '강원', guests: 5, checkIn: inDays(90), checkOut: inDays(93) };
  const { content } = await site.anonymous.ok('GET /api/package', {
    query: { ...query, size: 100 },
  });
  const cheapest = content.map(({ stay }) => stay.total).sort((a, b) => a - b);
  const totals = page.getByRole('article').getByText(/^총 /);
  await expect
    .poll(async () => (await totals.allTextContents()).map(wonIn))
    .toEqual(cheapest.slice(0, 4));

  const card = page.getByRole('article').first();
  const name = await card.getByRole('heading').textContent();
  const total = (await totals.first().textContent()).replace('총 ', '');
  const [, rooms] = (await card.textContent()).match(/객실 (\d+)개/);
  await card.getByRole('link').tap();
  await expect(totalIn(page)).toHaveText(total);
  const quantities = await roomsIn(page)
    .getByRole('spinbutton')
    .evaluateAll((inputs) => inputs.map(({ value }) => Number(value)));
  expect(quantities.reduce((sum, quantity) => sum + quantity)).toBe(Number(rooms));

  await page.getByRole('button', { name: '예약하기' }).tap();
  await page.getByRole('main').getByRole('link', { name: '회원가입' }).tap();
  const email = await signUpByForm(page, '새 여행자', PASSWORD);
  await expect(page).toHaveURL(/\/verify/);

  const tab = await context.newPage();
  await open(tab, await mailedLink(site, email));
  await expect(tab.getByRole('heading', { level: 1 })).toContainText('완료');
  await tab
    .getByRole('main')
    .getByRole('link', { name: /로그인/ })
    .tap();
  await logInByForm(tab, email, PASSWORD);

  await expect(tab.getByRole('heading', { name: '예약 확인' })).toBeVisible();
  await expect(tab.getByRole('heading', { name })).toBeVisible();
  await expect(roomsIn(tab)).toContainText(quantities.map((quantity) => `× ${quantity}개 × 3박`));
  await expect(totalIn(tab)).toHaveText(total);
});
