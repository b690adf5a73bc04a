import { inDays, open } from '../support/fixtures';

/** The year in which `MM-DD` next comes, today included. */
export function yearOfNext(monthDay) {
  const today = inDays(0);
  return Number(today.slice(0, 4)) + (today.slice(5) > monthDay ? 1 : 0);
}

/** The newest published package that a search finds, in full. */
export async function findPackage(site, query = {}) {
  const { content } = await site.anonymous.ok('GET /api/package', {
    query: { size: 24, ...query },
  });
  // Tests share a site, so the newest package may be one that an earlier test left without photos.
  const { id } = content.find(({ files }) => files.length > 0);
  return site.anonymous.ok('GET /api/package/{packageId}', {
    params: { packageId: id },
  });
}

/** Fills in the booking panel with the cheapest room and the first activity. */
export async function chooseStay(
  page,
  detail,
  { checkIn = inDays(40), checkOut = inDays(43) } = {},
) {
  await open(page, `/packages/${detail.id}`);
  await page.getByLabel('체크인', { exact: true }).fill(checkIn);
  await page.getByLabel('체크아웃', { exact: true }).fill(checkOut);
  for (const business of [detail.accommodation, detail.activities[0]]) {
    await page.getByLabel('옵션 선택').selectOption(String(business.options[0].id));
  }
}

export async function goToConfirmation(page) {
  await page.getByRole('button', { name: '예약하기' }).click();
  await page.getByRole('heading', { name: '예약 확인' }).waitFor();
}

export async function giveConsents(page) {
  await page.getByRole('checkbox', { name: /개인정보/ }).check();
  await page.getByRole('checkbox', { name: /대리 신청/ }).check();
}
