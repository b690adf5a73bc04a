import { chooseStay, findPackage, giveConsents, goToConfirmation } from '../browse/booking-steps';
import { expect, inDays, logIn, open } from '../support/fixtures';
import { remoteOf, publishCopy, runRelease, test } from './releases';

test('a tab finishes its booking across a release, and an ordinary reload shows the new version', async ({
  page,
  site,
  goLive,
}) => {
  const email = await site.newMember();
  const detail = await findPackage(site, { subsidised: true });
  const stay = { checkIn: inDays(120), checkOut: inDays(123) };
  const remote = remoteOf(page, 'mf-packages');
  await logIn(page, email);
  await chooseStay(page, detail, stay);

  const version = await goLive('mf-packages');
  await goToConfirmation(page);
  await expect(remote).not.toHaveAttribute('data-release');
  await giveConsents(page);
  await page.getByRole('button', { name: '예약 요청하기' }).click();
  await expect(page.getByText('예약이 완료되었습니다.')).toBeVisible();

  const member = await site.as(email);
  const [{ id }] = await member.ok('GET /api/booking');
  const chosen = [detail.accommodation, detail.activities[0]].map(({ options }) => ({
    name: options[0].name,
  }));
  expect(await member.ok('GET /api/booking/{id}', { params: { id } })).toMatchObject({
    startDate: stay.checkIn,
    endDate: stay.checkOut,
    lines: chosen,
  });

  await page.reload();
  await expect(remote).toHaveAttribute('data-release', version);
});

test('a preview link shows a published version in the composed site, to that browser only', async ({
  page,
  pageAs,
  site,
}) => {
  const version = await publishCopy(site, 'mf-qna');
  await open(page, await runRelease(site, 'preview', 'mf-qna', version, '--path', '/notice'));
  await expect(remoteOf(page, 'mf-qna')).toHaveAttribute('data-release', version);
  await expect(page.getByText(`미리보기 중: mf-qna ${version}`)).toBeVisible();

  const stranger = await pageAs(null);
  await open(stranger, '/notice');
  await expect(remoteOf(stranger, 'mf-qna')).not.toHaveAttribute('data-release');

  await page.getByRole('link', { name: '끝내기' }).click();
  await page.waitForURL('/');
  await open(page, '/notice');
  await expect(remoteOf(page, 'mf-qna')).not.toHaveAttribute('data-release');
});
