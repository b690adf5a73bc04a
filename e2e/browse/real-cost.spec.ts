import { formatDay } from '../../shared/src/rules/dates';
import { expect, logIn, open, test, untilLive } from '../support/fixtures';
import { giveConsents, yearOfNext } from './booking-steps';

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const wonIn = (text) => Number(text.replace(/\D/g, ''));

test.use(PHONE);

test('four nights in February with a monitor are booked for the figures on the first card', async ({
  page,
  pageAs,
  site,
}) => {
  const email = await site.newMember();
  const month = `${yearOfNext('02-15')}-02`;
  const card = page.getByRole('article').first();
  let name, shown, net, total, address;

  await test.step('the visitor searches, and sorts by net price', async () => {
    await logIn(page, email);
    await open(page, '/');
    await page.getByRole('button', { name: '날짜 미정' }).tap();
    await page.getByLabel('여행 월').selectOption(month);
    await page.getByLabel('숙박 일수').selectOption('4박');
    await page.getByLabel('인원').fill('2');
    await page.getByRole('button', { name: /여행지/ }).tap();
    await page.getByLabel('직접 입력').fill('전국');
    await page.keyboard.press('Enter');
    await page.waitForURL(/\/search\?/);
    await untilLive(page);
    await page.getByRole('button', { name: '모니터' }).tap();
    await page.getByLabel('정렬').selectOption('실부담 낮은 순');

    // The address alone gives the same list.
    await expect(page).toHaveURL(/monitor=true.*sort=net|sort=net.*monitor=true/);
    await open(page, page.url());
    await expect(card).toContainText(/실부담.*2월.*4박.*모니터/);
    name = await card.getByRole('heading').textContent();
    shown = await card.textContent();
    [, net, total] = shown.match(/실부담 (\S+원) 총 (\S+?원)/);

    const query = { guests: 2, month, nights: 4, monitor: true, size: 100 };
    const { content } = await site.anonymous.ok('GET /api/package', { query });
    expect(wonIn(net)).toBe(Math.min(...content.map(({ stay }) => stay.net)));
    await expect(page.getByText(`패키지 ${content.length}개`)).toBeVisible();
  });

  await test.step('reads the reviews', async () => {
    await card.getByRole('link').tap();
    await page.getByRole('link', { name: /후기 보기/ }).tap();
    const reviews = page.locator('#reviews');
    await expect(reviews.getByRole('heading', { name: /후기 \d+개/ })).toBeInViewport();
    await expect(reviews.getByRole('listitem').first()).toContainText(/.\*\*.*와이파이 \d점/);
    address = page.url();
  });

  await test.step('and books it', async () => {
    const bar = page.getByRole('group', { name: '가격과 예약' });
    await expect(bar).toContainText(total);
    await bar.getByRole('link', { name: '예약하기' }).tap();
    const subsidy = page.getByRole('region', { name: '지원금', exact: true });
    await expect(page.getByRole('heading', { name: '예약 확인' })).toBeVisible();
    await expect(subsidy).toContainText(`실부담액${net}`);
    await giveConsents(page);
    await page.getByRole('button', { name: /예약 요청하기|예약하고 결제하기/ }).tap();

    const member = await site.as(email);
    await expect.poll(() => member.ok('GET /api/booking')).toHaveLength(1);
    const [{ id, totalPrice, startDate, endDate }] = await member.ok('GET /api/booking');
    expect(totalPrice).toBe(wonIn(total));
    expect(shown).toContain(`${formatDay(startDate)} ~ ${formatDay(endDate)}`);
    await open(page, `/subsidy/bookings/${id}`);
    const support = wonIn(total) - wonIn(net);
    await expect(page.getByRole('main')).toContainText(`${support.toLocaleString('ko-KR')}원`);
  });

  await test.step("with scripts off, the package's page can be read", async () => {
    const reader = await pageAs(null, { ...PHONE, javaScriptEnabled: false });
    await reader.goto(address);
    await expect(reader.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(reader.getByText(/원~$/).first()).toBeInViewport();
    await expect(reader.getByRole('list', { name: '객실 종류' })).toContainText('최대');
  });
});
