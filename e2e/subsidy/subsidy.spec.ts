import { readFile } from 'node:fs/promises';
import iconv from 'iconv-lite';
import { chooseStay, findPackage, giveConsents, goToConfirmation } from '../browse/booking-steps';
import { choose } from '../support/controls';
import { expect, inDays, logIn, open, test } from '../support/fixtures';
import { PASSWORD } from '../support/site';

const pdf = (name) => ({ name, mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4') });

async function sendRequest(page) {
  await giveConsents(page);
  await page.getByRole('button', { name: '예약 요청하기' }).click();
  await expect(page.getByText('예약이 완료되었습니다.')).toBeVisible();
}

/** Collects the addresses of the page's writes that match. */
function watchPosts(page, pattern) {
  const posts = [];
  page.on('request', (request) => {
    if (request.method() === 'POST' && pattern.test(request.url())) posts.push(request.url());
  });
  return posts;
}

test('a team goes from search to a paid claim', async ({ page, site, pageAs }) => {
  const [booker, colleague] = [await site.newMember('예약자'), await site.newMember('동료')];
  const [checkIn, officeDay, checkOut] = [inDays(3), inDays(4), inDays(5)];
  const worker = await pageAs(null);
  let claimPath;

  await test.step('the booker sees what would qualify, and the net price', async () => {
    await logIn(page, booker);
    await open(
      page,
      `/search?destination=제주 제주시&guests=2&checkIn=${checkIn}&checkOut=${officeDay}`,
    );
    await page.getByRole('link', { name: /제주 귤밭 돌담/ }).click();
    const subsidy = page.getByRole('region', { name: '지원금' });
    await expect(subsidy).toContainText('1박을 더하면 160,000원 지원');
    await page.getByLabel('체크아웃', { exact: true }).fill(checkOut);
    await expect(subsidy).toContainText(/164,800원.*−160,000원.*실부담액4,800원/);
    await goToConfirmation(page);
    await subsidy.getByLabel('근무지 지역').selectOption('서울');
    await expect(subsidy).toContainText('실부담액4,800원');
    await sendRequest(page);
  });

  await test.step('the booking is paid, and the booker uploads a roster from Excel', async () => {
    const [{ id, totalPrice }] = await (await site.as(booker)).ok('GET /api/booking');
    const operator = await site.as('operator');
    await operator.ok('POST /api/console/bookings/{id}/approve', { params: { id } });
    await operator.ok('POST /api/console/bookings/{id}/deposit', {
      params: { id },
      body: { amount: totalPrice },
    });

    await open(page, `/mypage/booking/${id}`);
    await page.locator(`a[href="/subsidy/bookings/${id}"]`).click();
    await page.getByRole('radio', { name: '파일 올리기' }).check();
    const roster = `워케이션 명단\r\n\r\n성명;E-mail;휴대폰\r\n똠방;${colleague};1000000000\r\n오타;없는주소;`;
    await page.getByLabel('명단 파일 선택').setInputFiles({
      name: '명단.csv',
      mimeType: 'text/csv',
      buffer: iconv.encode(roster, 'cp949'),
    });
    await expect(page.getByRole('row', { name: /5행/ })).toContainText('형식이 올바르지 않습니다');
    const additions = watchPosts(page, /\/people$/);
    await page.getByRole('button', { name: '1명 추가하고 초대 보내기' }).dblclick();
    await expect(page.getByRole('row', { name: /똠방.*수락대기/ })).toBeVisible();
    expect(additions).toHaveLength(1);
  });

  await test.step('the colleague follows the mail, logs in and consents', async () => {
    await open(worker, (await site.mailTo(colleague, /초대/)).text.match(/http\S+/)[0]);
    await worker.getByRole('link', { name: '로그인하고 계속하기' }).click();
    await worker.getByRole('textbox', { name: '이메일' }).fill(colleague);
    await worker.locator('input[type=password]').fill(PASSWORD);
    await worker.keyboard.press('Enter');
    await choose(worker, '근무지 지역', '경기');
    await worker.getByRole('checkbox', { name: /동의합니다/ }).check();
    await worker.getByRole('button', { name: '초대 수락하기' }).click();
    await worker.getByLabel('재직증명서 올리기').setInputFiles(pdf('재직증명서.pdf'));
    await expect(worker.getByText('준비가 끝났습니다.')).toBeVisible();
    claimPath = new URL(worker.url()).pathname;
  });

  await test.step('the office scans their own pass in and out', async () => {
    const passPath = await worker.getByRole('link', { name: '내 패스 열기' }).getAttribute('href');
    for (const [div, time] of Object.entries({ I: '09:00:00', O: '13:30:40' })) {
      await site.moveClock(`${officeDay}T${time}+09:00`);
      const body = { code: passPath.split('/').pop(), div };
      await (await site.as('operator')).ok('POST /api/console/checkins', { body });
    }
    await open(worker, passPath);
    await expect(worker.getByRole('main')).toContainText(/4시간 30분.*4시간/);
  });

  await test.step('after the stay they are reminded, and claim', async () => {
    await site.moveClock(`${inDays(6)}T10:00:00+09:00`);
    expect((await site.mailTo(colleague, /청구 기한/)).text).toContain(claimPath);
    await open(worker, claimPath);
    await worker.getByLabel('영수증 올리기').setInputFiles(pdf('탑승권.pdf'));
    await expect(worker.getByRole('link', { name: '탑승권.pdf' })).toBeVisible();
    await worker.getByLabel('내 항공료').fill('120,000');
    await expect(worker.getByRole('form', { name: '청구서' })).toContainText('청구 금액180,000원');
    await worker.getByLabel('은행').fill('가상은행');
    await worker.getByLabel('계좌번호').fill('000-1111-222233');
    const filings = watchPosts(worker, /\/claim$/);
    await worker.getByRole('button', { name: '지원금 청구하기' }).dblclick();
    await expect(worker.getByText('심사하고 있습니다.')).toBeVisible();
    expect(filings).toHaveLength(1);
  });

  await test.step('the officer approves, exports the payment list and marks it paid', async () => {
    const officer = await pageAs('officer');
    await open(officer, '/console/claims');
    await officer.getByRole('link', { name: /똠방/ }).click();
    await expect(officer.getByRole('list', { name: '날짜별 근무 기록' })).toContainText('충족');
    await officer.getByRole('button', { name: '승인 처리' }).click();
    await expect(officer.getByText('승인 처리했습니다.')).toBeVisible();

    await officer.goBack();
    const download = officer.waitForEvent('download');
    await officer.getByRole('link', { name: '지급 명단 내려받기' }).click();
    expect(await readFile(await (await download).path(), 'utf8')).toContain(
      '가상은행,0001-1112-2223-3,똠방,180000',
    );
    await choose(officer, '상태', '승인');
    await officer.getByRole('row', { name: /똠방/ }).getByRole('checkbox').check();
    const transfers = officer.waitForEvent('download');
    await officer.getByRole('button', { name: '이체 파일 내려받기' }).click();
    expect((await transfers).suggestedFilename()).toMatch(/대량이체.+\.xlsx$/);
    await officer.getByRole('button', { name: '지급 완료로 기록' }).click();
    await officer.getByRole('button', { name: '지급 완료', exact: true }).click();
    await expect(officer.getByText('1건을 지급완료로 기록했습니다.')).toBeVisible();
  });

  await worker.reload();
  await expect(worker.getByText('지원금이 지급되었습니다.')).toBeVisible();
});

test('two taps on 감액 승인 decide once, and the second presses nothing else', async ({
  page,
  enter,
}) => {
  await enter('mf-subsidy', { scenario: 'overlap', role: 'officer' });
  const decisions = watchPosts(page, /\/decision$/);
  await page.getByRole('radio', { name: '감액 승인' }).check();
  await page.getByLabel('승인 금액').fill('50,000');
  await page.getByLabel('사유').fill('2박 중복');
  const button = page.getByRole('button', { name: '감액 승인 처리' });
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForTimeout(350);
  await page.mouse.click(x + width / 2, y + height / 2);

  await expect(page.getByRole('button', { name: '지급 완료 처리' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(
    page.getByRole('main').getByRole('alert').filter({ hasNotText: /겹치/ }),
  ).toHaveCount(0);
  expect(decisions).toHaveLength(1);
});

test('booking works while the subsidy remote and its calls are down', async ({ page, site }) => {
  const member = await site.newMember();
  await page.route(/\/remotes\/mf-subsidy\/|\/api\/subsidy\//, (route) => route.abort());
  await logIn(page, member);
  await chooseStay(page, await findPackage(site, { destination: '제주', subsidised: 'true' }));
  await goToConfirmation(page);
  await expect(page.getByRole('region', { name: '지원금' })).toContainText('확인하지 못했습니다');
  await sendRequest(page);

  const stays = await (await site.as(member)).ok('GET /api/subsidy/mine');
  expect(stays).toMatchObject([{ status: '서류필요' }]);
});
