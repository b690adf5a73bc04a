import { readFile } from 'node:fs/promises';
import { formatWon } from '../../shared/src/rules/price';
import { expect, logIn, open, test } from '../support/fixtures';
import { arrangeBooking, payInWindow } from './bookings';

test.use({ viewport: { width: 360, height: 640 }, timezoneId: 'America/New_York' });

test('a closed window, a decline and a dropped reply end in one charge, which a cancellation returns', async ({
  page,
  site,
}) => {
  const email = await site.newMember();
  const { id, totalPrice } = await arrangeBooking(site, email, '결제대기');
  await logIn(page, email);
  await open(page, `/booking/${id}/pay`);
  await expect(page.getByRole('table', { name: '취소 시점별 환불 금액' })).toContainText(
    /23:59까지.+전액 환불/,
  );

  for (const [button, cause] of [
    ['결제창 닫기', '결제창을 닫았습니다.'],
    ['카드사가 승인을 거절', '승인이 거절되었습니다.'],
  ]) {
    await payInWindow(page, button);
    await expect(page.getByText(cause)).toBeVisible();
    await page.getByRole('link', { name: '결제 화면으로' }).click();
  }
  await payInWindow(page, '승인되지만 응답이 끊김');
  await expect(page.getByRole('heading', { name: '결제가 완료되었습니다' })).toBeVisible();
  await page.reload();
  await page.getByRole('link', { name: '예약 상세 보기' }).click();

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: '캘린더에 추가' }).click();
  expect(await readFile(await (await downloading).path(), 'utf8')).toContain('STATUS:CONFIRMED');

  await page.getByRole('link', { name: '예약 취소' }).click();
  await page.getByRole('button', { name: '예약 취소하기' }).click();
  await expect(page.getByRole('dialog')).toContainText(formatWon(totalPrice));
  await page.getByRole('dialog').getByRole('button', { name: '예약 취소' }).click();
  await expect(page.getByText(/^환불이 완료되었습니다/)).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: /^카드/ })).toHaveText([
    /결제 실패/,
    /결제 완료/,
    /환불 완료/,
  ]);

  await page.getByRole('link', { name: '영수증' }).click();
  await expect(page.getByText('최종 결제 금액 0원')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('going Back to the window after paying, and closing it, says that it is paid', async ({
  page,
  site,
}) => {
  const email = await site.newMember();
  const { id } = await arrangeBooking(site, email, '결제대기');
  await logIn(page, email);
  await open(page, `/booking/${id}/pay`);
  await payInWindow(page);
  await expect(page.getByRole('heading', { name: '결제가 완료되었습니다' })).toBeVisible();

  await page.goBack();
  await page.getByRole('button', { name: '결제창 닫기' }).click();
  await expect(page.getByRole('heading', { name: '이미 결제가 완료된 예약입니다' })).toBeVisible();
  await expect(page.getByText(/청구된 금액은 없습니다|결제 화면으로/)).toHaveCount(0);
});
