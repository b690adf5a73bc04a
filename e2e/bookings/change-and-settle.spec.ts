import { readFile } from 'node:fs/promises';
import { readXlsx } from 'hucre/xlsx';
import { addDays, formatDay } from '../../shared/src/rules/dates';
import { mondayOf } from '../../shared/src/rules/settlement';
import { goToConfirmation } from '../browse/booking-steps';
import { fillAll, fillNewPackage, press } from '../packages/publish-package';
import { choose } from '../support/controls';
import { expect, inDays, logIn, open, test } from '../support/fixtures';
import { payInWindow } from './bookings';

const answer = (page, name) => press(page.getByRole('dialog'), name);

/** The Thursday of a week that, like the next, has no holiday to add a weekend night. */
async function plainThursday(site) {
  const { holidays } = await (await site.as('operator')).ok('GET /api/console/refund-rules');
  let monday = mondayOf(inDays(21));
  while (holidays.some(({ day }) => day >= monday && day < addDays(monday, 14))) {
    monday = addDays(monday, 7);
  }
  return addDays(monday, 3);
}

async function publishWithDinner(host) {
  await fillNewPackage(host, '주말 요금 스테이');
  await press(host, '식당 추가');
  await host.getByLabel('업체 이름').last().fill('파도 식당');
  await fillAll(host, { '옵션 이름': '저녁 식사', '가격(원)': '29,000' });
  await press(host, '저장');
  await press(host, '판매 시작');
  await expect(host.getByText('판매 중', { exact: true })).toBeVisible();
  return Number(host.url().split('/').at(-1));
}

async function setDates(page, checkIn) {
  await page.getByLabel('체크인', { exact: true }).fill(checkIn);
  await page.getByLabel('체크아웃', { exact: true }).fill(addDays(checkIn, 3));
}

async function addOption(page, name) {
  const label = await page.getByRole('option', { name }).textContent();
  await page.getByLabel('옵션 선택').selectOption({ label });
}

test('from weekend prices, through a changed stay, to a paid statement', async ({
  page: guest,
  pageAs,
  site,
}) => {
  test.slow();
  const thursday = await plainThursday(site);
  const moved = addDays(thursday, 7);
  const email = await site.newMember();
  const host = await pageAs('host');
  const packageId = await publishWithDinner(host);

  await test.step('the host sets weekend prices', async () => {
    await open(host, `/console/stock?package=${packageId}`);
    await host.getByLabel('주말 1박 요금').fill('130,000원');
    await press(host, '주말 요금 저장');
    await expect(host.getByText('주말 요금을 저장했습니다.')).toBeVisible();
  });

  await test.step('the guest books Thursday to Sunday', async () => {
    await logIn(guest, email);
    await open(guest, `/packages/${packageId}`);
    await addOption(guest, '바다 더블');
    await setDates(guest, thursday);
    await guest.getByLabel('체크인', { exact: true }).click();
    const friday = guest.getByRole('button', { name: formatDay(addDays(thursday, 1)) });
    await expect(friday).toContainText('13만');
    await guest.keyboard.press('Escape');
    await expect(guest.locator('#booking')).toContainText(/총 금액\s*360,000원/);
    await goToConfirmation(guest);
    await guest.getByRole('checkbox', { name: '전체 동의' }).check();
    await press(guest, '예약 요청하기');
    await answer(guest, '확인');
  });
  const [{ id }] = await (await site.as(email)).ok('GET /api/booking');

  await test.step('and pays by card', async () => {
    await open(host, `/console/bookings/${id}`);
    await press(host, '승인');
    await expect(host.getByText('예약을 승인했습니다.')).toBeVisible();
    await open(guest, `/booking/${id}/pay`);
    await payInWindow(guest);
    await guest.getByRole('link', { name: '예약 상세 보기' }).click();
  });
  const pass = await guest.getByRole('link', { name: 'QR 패스' }).getAttribute('href');

  await test.step('moves the stay, adds a dinner and pays the difference', async () => {
    await guest.getByRole('link', { name: '예약 변경' }).click();
    await setDates(guest, moved);
    await addOption(guest, '저녁 식사');
    await expect(guest.getByText('추가 결제 금액 29,000원')).toBeVisible();
    await press(guest, '변경 요청하기');
    await expect(guest.getByText(/변경 요청에 호스트가/)).toBeVisible();

    await open(host, '/console/bookings?view=changes');
    await host.getByRole('link', { name: '변경 보기' }).first().click();
    await press(host, '변경 승인');
    await expect(host.getByText(/차액을 결제하면 확정됩니다/)).toBeVisible();

    await guest.reload();
    await guest.getByRole('link', { name: '차액 결제하기' }).click();
    await payInWindow(guest);
    await expect(guest.getByText('29,000원이 결제되어 예약이 변경되었습니다.')).toBeVisible();
    await open(guest, `/booking/${id}/receipt`);
    await expect(guest.getByText('최종 결제 금액 389,000원')).toBeVisible();
  });

  await test.step('they stay, on the same pass', async () => {
    await site.moveClock(`${moved}T15:00:00+09:00`);
    await logIn(host, 'host');
    await open(host, '/console/desk');
    await host.getByLabel('QR 코드, 예약번호 또는 이름').fill(pass.split('/').at(-1));
    await host.keyboard.press('Enter');
    await host
      .getByRole('button', { name: /체크인/ })
      .first()
      .click();
    await open(guest, pass);
    await expect(guest.getByRole('main')).toContainText(moved);
    await expect(guest.getByRole('main')).toContainText('저녁 식사');
    await expect(guest.getByText('체크인', { exact: true })).toBeVisible();
  });

  await site.moveClock(`${addDays(moved, 4)}T09:00:00+09:00`);
  await test.step('on Monday the host reads the statement', async () => {
    await logIn(host, 'host');
    await open(host, '/console/settlements');
    await press(host, '계좌 변경');
    await choose(host, '은행', '신한은행');
    await host.getByLabel('계좌번호').fill('0110-222-333444');
    await answer(host, '저장');
    await site.mailTo('host@example.com', /정산 계좌가 변경/);
    await host.getByRole('link', { name: formatDay(addDays(moved, 4)) }).click();
    await expect(host.getByRole('row', { name: /주말 요금 스테이/ })).toContainText(
      /389,000원.*38,900원.*3,890원.*346,210원/,
    );
  });
  const number = host.url().split('/').at(-1);
  const { payable } = await (
    await site.as('host')
  ).ok('GET /api/console/settlements/{id}', {
    params: { id: number },
  });

  await test.step('and the operator exports it and marks it paid', async () => {
    const operator = await pageAs('operator');
    await open(operator, '/console/payouts');
    await operator.getByLabel(`정산서 ${number}번 선택`).check();
    const downloading = operator.waitForEvent('download');
    await press(operator, '이체 파일 내려받기');
    const { sheets } = await readXlsx(await readFile(await (await downloading).path()));
    expect(sheets[0].rows[1].slice(0, 4)).toEqual(['088', '0110222333444', '데모 호스트', payable]);
    await press(operator, '지급 완료로 기록');
    await answer(operator, '지급 완료');
    await expect(operator.getByText('정산서 1건을 지급완료로 기록했습니다.')).toBeVisible();

    await host.reload();
    await expect(host.getByText('지급 일시')).toBeVisible();
    await open(operator, '/console/reconciliation');
    await expect(operator.getByText('1원까지 맞습니다')).toBeVisible();
  });
});
