import { remotes } from '../../scripts/workspace.js';
import { BOOKING_STATUSES } from '../../shared/src/rules/booking-status';
import { arrangeBooking, payInWindow } from '../bookings/bookings';
import { publishCopy, remoteOf, test } from '../composition/releases';
import { checkScreen } from '../support/check-screen';
import { expect, inDays, logIn, open, untilLive } from '../support/fixtures';
import { manifestOf } from '../support/screen-rows';

const link = (bench, query, address = '/') =>
  `${address}?${new URLSearchParams({ bench, ...query })}`;
const start = (page, bench, scenario, query) =>
  open(page, link(bench, { scenario, start: '', ...query }));
const toolbar = (page) => page.getByRole('complementary', { name: 'QA 도구' });

/** Presses one of the tools, each of which loads the page again. */
async function useTool(page, name) {
  await toolbar(page)
    .locator('details')
    .evaluate((tools) => (tools.open = true));
  await Promise.all([
    page.waitForEvent('load'),
    toolbar(page).getByRole('button', { name }).click(),
  ]);
  await untilLive(page);
}

test('the bench lists a published version, and its link fixes version, role and scenario', async ({
  page,
  pageAs,
  site,
}) => {
  const version = await publishCopy(site, 'mf-qna');
  await page.goto('/demo/bench');
  await checkScreen(page, 'bench');
  await page.getByRole('link', { name: version }).click();
  await expect(page.getByRole('main')).toContainText('/qna/detail/:id');
  await page.getByRole('link', { name: '답변이 달린 문의' }).click();
  await expect(remoteOf(page, 'mf-qna')).toContainText('호스트에게 확인해 보니');
  await toolbar(page).getByText('도구').click();
  await checkScreen(page, 'bench tools');

  const colleague = await pageAs('host');
  await open(colleague, page.url());
  await expect(remoteOf(colleague, 'mf-qna')).toHaveAttribute('data-release', version);
  await expect(remoteOf(colleague, 'mf-qna')).toContainText('호스트에게 확인해 보니');
  expect((await page.goto(link('mf-qna@nothing'))).status()).toBe(404);
  await expect(page.getByText('게시되지 않았거나 정리된 버전입니다')).toBeVisible();
});

test("two tabs hold two roles, and leave the browser's own login alone", async ({
  page,
  context,
}) => {
  await logIn(page, 'member2');
  const [member, operator] = [await context.newPage(), await context.newPage()];
  await start(member, 'mf-account', 'typical');
  await open(operator, link('mf-account', { role: 'operator' }, '/mypage/profile'));
  await open(page, '/mypage/profile');
  for (const [tab, name] of [
    [member, '검수 회원'],
    [operator, '데모 운영자'],
    [page, '데모 회원2'],
  ]) {
    await tab.reload();
    await expect(tab.getByRole('main')).toContainText(`${name}님`);
  }

  await operator.getByLabel('역할', { exact: true }).selectOption('anonymous');
  await expect(operator).toHaveURL(/\/login\?/);
  await member.getByRole('link', { name: '위시리스트' }).click();
  await expect(member.getByRole('button', { name: /위시리스트에서 삭제/ }).first()).toBeVisible();
  await operator.goto('/');
  await expect(operator.getByRole('banner')).toContainText('데모 회원2님');
});

test('the toolbar answers, approves and pays for the other party, and resets the scenario', async ({
  page,
}) => {
  await start(page, 'mf-account', 'typical');
  await useTool(page, '초기화');
  await page.getByRole('link', { name: '예약 관리' }).click();
  const bookings = remoteOf(page, 'mf-account').getByRole('listitem');
  const inStatus = (status) => bookings.filter({ has: page.getByText(status, { exact: true }) });
  await useTool(page, '예약 승인');
  await expect(inStatus('결제대기')).toHaveCount(2);
  await useTool(page, '입금 확인');
  await expect(inStatus('결제완료')).toHaveCount(2);
  await toolbar(page).getByText('도구').click();
  await toolbar(page).getByRole('button', { name: '예약 승인' }).click();
  await expect(toolbar(page)).toContainText('승인을 기다리는 예약이 없습니다');
  await useTool(page, '초기화');
  await page.getByRole('link', { name: '예약 관리' }).click();
  await expect(inStatus('승인대기')).toHaveCount(1);

  await start(page, 'mf-qna', 'attachments');
  await useTool(page, '문의 답변');
  await expect(remoteOf(page, 'mf-qna')).toContainText('검수용 답변입니다');
  await useTool(page, '초기화');
  await expect(remoteOf(page, 'mf-qna')).toContainText('세금계산서');
  await expect(remoteOf(page, 'mf-qna')).not.toContainText('검수용 답변입니다');
});

test("a scenario's bookings reach every status through the API", async ({ site }) => {
  const { email } = await site.scenario('mf-account', 'every-status');
  const bookings = await (await site.as(email)).ok('GET /api/booking');
  expect(bookings.map(({ status }) => status).sort()).toEqual([...BOOKING_STATUSES].sort());
});

test('one chosen call fails or hangs, and the others work', async ({ page }) => {
  await open(page, link('mf-qna', { hang: 'GET /api/notice/{id}' }, '/notice'));
  await page.getByRole('list', { name: '공지사항 목록' }).getByRole('link').first().click();
  await expect(page.getByText('불러오는 중입니다')).toBeAttached();
  await toolbar(page).getByLabel('멈출 호출').selectOption('');
  await toolbar(page).getByLabel('실패할 호출').selectOption('GET /api/notice/{id}');
  await page.reload();
  await expect(page.getByRole('alert')).toBeVisible();
  await toolbar(page).getByLabel('실패할 호출').selectOption('');
  await page.getByRole('button', { name: '다시 시도' }).click();
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('공지사항');
});

test('a card payment leaves the bench and comes back to it', async ({ page, site }) => {
  const { email } = await site.scenario('mf-packages');
  const { id } = await arrangeBooking(site, email, '결제대기');
  await open(page, link('mf-packages', {}, `/booking/${id}/pay`));
  await payInWindow(page);
  await expect(page.getByRole('heading', { name: '결제가 완료되었습니다' })).toBeVisible();
  await expect(toolbar(page)).toBeVisible();
});

test("a tab watches its records age as time moves, while every link gives that day's", async ({
  page,
  site,
}) => {
  await site.moveClock(null);
  await start(page, 'mf-qrcode', 'arriving');
  const address = page.url();
  await toolbar(page).getByText('도구').click();
  await expect(toolbar(page)).toContainText('사이트 전체가 함께 씁니다');
  await toolbar(page)
    .getByLabel('옮길 시각')
    .fill(`${inDays(200)}T10:00`);
  await useTool(page, '옮기기');
  await expect(toolbar(page)).toContainText(
    new RegExp(`${inDays(200)} 10:0.*에 만든 데이터입니다`),
  );
  expect(page.url()).toBe(address);

  await page.goto('/demo/bench');
  await open(page, address);
  const code = new URL(page.url()).pathname.split('/').at(-1);
  expect(await site.anonymous.ok('GET /api/qr', { query: { code } })).toMatchObject({
    startDate: inDays(200),
  });

  for (const days of [200, -3]) {
    await site.moveClock(`${inDays(days)}T23:30:00+09:00`);
    for (const remote of remotes) {
      for (const { name } of manifestOf(remote).scenarios ?? []) await site.scenario(remote, name);
    }
    const { email, path } = await site.scenario('mf-subsidy', 'claimable');
    const params = { id: path.split('/').at(-1) };
    const seat = await (
      await site.as(email)
    ).ok('GET /api/subsidy/participations/{id}', { params });
    expect(seat.status).toBe('청구가능');
  }
});
