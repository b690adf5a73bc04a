import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { root } from '../../scripts/workspace.js';
import { goToConfirmation } from '../browse/booking-steps';
import { fillAll, press, publishPackageThroughConsole } from '../packages/publish-package';
import { test as base, expect, inDays, open } from '../support/fixtures';
import { PASSWORD, startSite } from '../support/site';
import { payInWindow } from './bookings';

const OPERATOR = 'owner@example.com';

/** A database that already has its operator is never seeded, but keeps the mailbox and stand-ins. */
const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern
    async ({}, use) => {
      const env = {
        DATA_DIR: mkdtempSync(path.join(tmpdir(), 'workation-empty-')),
        DATABASE_URL: '',
      };
      const command = [
        path.join(root, 'cli/bin/workation.js'),
        'create-operator',
        '--email',
        OPERATOR,
      ];
      execFileSync(process.execPath, command, { env, input: PASSWORD });
      const site = await startSite({ env });
      await use(site);
      await site.stop();
      rmSync(env.DATA_DIR, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

async function requestStay(guest, packageId, startsIn) {
  await open(guest, `/packages/${packageId}`);
  await guest.getByLabel('체크인', { exact: true }).fill(inDays(startsIn));
  await guest.getByLabel('체크아웃', { exact: true }).fill(inDays(startsIn + 2));
  await guest.getByRole('button', { name: /담기$/ }).click();
  await goToConfirmation(guest);
  await guest.getByRole('checkbox', { name: /개인정보/ }).check();
  await press(guest, '예약 요청하기');
  await expect(guest.getByText('예약이 완료되었습니다.')).toBeVisible();
}

async function approveNext(staff) {
  await open(staff, '/console/bookings');
  await press(staff, '승인');
  await expect(staff.getByText('승인을 기다리는 예약이 없습니다')).toBeVisible();
}

test('from an empty database to a paid stay, a check-in and a second booking refunded', async ({
  site,
  pageAs,
}) => {
  test.slow();
  expect((await site.anonymous.ok('GET /api/package')).content).toEqual([]);
  const staff = await pageAs(OPERATOR);
  const guest = await pageAs(await site.newMember('첫 손님'));
  const packageId = await publishPackageThroughConsole(staff, '속초 첫 워케이션');

  await test.step('the first booking is paid by card and checked in', async () => {
    await requestStay(guest, packageId, 1);
    await approveNext(staff);
    await open(guest, '/booking/1/pay');
    await payInWindow(guest);
    await guest.getByRole('link', { name: '예약 상세 보기' }).click();
    await guest.getByRole('link', { name: 'QR 패스' }).click();

    await site.moveClock(`${inDays(1)}T15:00:00+09:00`);
    await open(staff, '/console/desk');
    await staff.getByRole('button', { name: /첫 손님/ }).click();
    await staff.getByRole('button', { name: /체크인$/ }).click();
    await expect(guest.getByText('체크인', { exact: true })).toBeVisible();
  });

  await test.step('the second is paid by transfer', async () => {
    await requestStay(guest, packageId, 30);
    await approveNext(staff);
    await staff.getByRole('link', { name: /^결제대기/ }).click();
    await press(staff, '입금 확인');
    await staff.getByLabel('입금액').press('Escape');
    await expect(staff.getByRole('button', { name: '입금 확인' })).toBeFocused();
    await staff.keyboard.press('Enter');
    await fillAll(staff, { 입금액: '200,000' });
    await press(staff, '입금 기록');
    await expect(staff.getByText('입금을 확인해 예약이 확정되었습니다.')).toBeVisible();
  });

  await test.step('and is cancelled and refunded', async () => {
    await open(guest, '/booking/2/cancel');
    await guest.getByRole('combobox', { name: '은행' }).fill('가상은행');
    await fillAll(guest, { 계좌번호: '110-222-333444', 예금주: '첫 손님' });
    await press(guest, '예약 취소하기');
    await press(guest.getByRole('dialog'), '예약 취소');
    await expect(guest.getByText('가상은행 ****3444')).toBeVisible();

    await open(staff, '/console/refunds');
    await expect(staff.getByRole('row', { name: /^예약번호 2 / })).toContainText('110222333444');
    await press(staff, '송금 완료');
    await press(staff.getByRole('dialog'), '송금 완료');
    await expect(staff.getByText('보낼 환불이 없습니다')).toBeVisible();
    await guest.reload();
    await expect(guest.getByText(/^환불이 완료되었습니다/)).toBeVisible();
  });

  await open(staff, `/console/dashboard?month=${inDays(1).slice(0, 7)}`);
  await expect(staff.getByText('속초 첫 워케이션 (1건)')).toBeVisible();
});
