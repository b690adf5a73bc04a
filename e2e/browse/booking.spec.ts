import { formatWon } from '../../shared/src/rules/price';
import { answer } from '../account/steps';
import { expect, inDays, logIn, open, test } from '../support/fixtures';
import { PASSWORD } from '../support/site';
import {
  chooseStay,
  findPackage,
  giveConsents,
  goToConfirmation,
  yearOfNext,
} from './booking-steps';

const GOVERNMENT = { subsidised: true };
const send = (page) => page.getByRole('button', { name: '예약 요청하기' });
const bookingsOf = async (site, email) => (await site.as(email)).ok('GET /api/booking');

test('the choices survive a login, a reload and going back', async ({ page, site }) => {
  const detail = await findPackage(site, GOVERNMENT);
  const room = detail.accommodation.options[0].name;
  await chooseStay(page, detail);
  await page.getByRole('button', { name: '예약하기' }).click();

  await page.getByRole('textbox', { name: '이메일' }).fill('member@example.com');
  await page.getByLabel('비밀번호', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: '예약 확인' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('list', { name: '선택한 옵션' })).toContainText(room);

  await page.goBack();
  await expect(page.getByLabel('체크인', { exact: true })).toHaveValue(inDays(40));
  await expect(page.getByLabel(`${room} 수량`, { exact: true })).toHaveValue('1');
});

test('a lost reply, then a double click, make one booking', async ({ page, site }) => {
  const email = await site.newMember();
  await logIn(page, email);
  await chooseStay(page, await findPackage(site, GOVERNMENT));
  await goToConfirmation(page);
  await giveConsents(page);

  const loseReply = (route) => route.fetch().then(() => route.abort());
  await page.route('**/api/booking/*', loseReply, { times: 1 });
  await send(page).click();
  await expect(page.getByText(/서버에 연결할 수 없습니다/)).toBeVisible();
  await page.getByRole('button', { name: '확인', exact: true }).click();
  await send(page).dblclick();

  await expect(page.getByText('예약이 완료되었습니다.')).toBeVisible();
  expect(await bookingsOf(site, email)).toHaveLength(1);
});

test('a browser in New York books the same nights across its clock change', async ({
  site,
  pageAs,
}) => {
  const year = yearOfNext('03-07');
  const email = await site.newMember();
  const page = await pageAs(email, { timezoneId: 'America/New_York' });
  const detail = await findPackage(site, GOVERNMENT);
  const stay = { checkIn: `${year}-03-07`, checkOut: `${year}-03-16` };
  await chooseStay(page, detail, stay);
  await page.getByLabel('체크아웃', { exact: true }).click();
  await page.getByRole('button', { name: `${year}년 3월 17일` }).click();

  await goToConfirmation(page);
  await giveConsents(page);
  const sum = detail.minPrice * 10 + detail.activities[0].options[0].price;
  const totalPrice = Math.floor((sum * 103) / 100);
  await expect(page.getByText(formatWon(totalPrice)).first()).toBeVisible();
  await send(page).click();
  await expect(page.getByText('예약이 완료되었습니다.')).toBeVisible();
  expect(await bookingsOf(site, email)).toMatchObject([
    { startDate: stay.checkIn, endDate: `${year}-03-17`, totalPrice },
  ]);
});

test('the map marks each business, and the panel stays beside it', async ({ page, site }) => {
  const { id, office, accommodation, restaurants, activities } = await findPackage(site);
  await open(page, `/packages/${id}`);
  const map = page.getByRole('group', { name: '업체 위치 지도' });
  await map.scrollIntoViewIfNeeded();

  for (const { business } of [office, accommodation, ...restaurants, ...activities]) {
    await expect(map.getByTitle(business.name, { exact: true })).toBeInViewport();
  }
  await expect(map).toHaveAttribute('data-tiles', 'loaded');
  await expect(map).toContainText('© OpenStreetMap contributors');
  await expect(page.getByRole('button', { name: '예약하기' })).toBeInViewport();
});

test('the same stay, sent again after going back, is asked about first', async ({ page, site }) => {
  const email = await site.newMember();
  await logIn(page, email);
  await chooseStay(page, await findPackage(site, GOVERNMENT));
  async function request() {
    await goToConfirmation(page);
    await giveConsents(page);
    await send(page).click();
  }
  await request();
  await answer(page, '예약이 완료되었습니다.');
  await expect(page).toHaveURL('/packages');

  await page.goBack();
  await request();
  const [first, ...others] = await bookingsOf(site, email);
  await expect(page.getByRole('dialog')).toContainText(`예약번호 ${first.id}`);
  expect(others).toEqual([]);
  await answer(page, '예약을 하나 더 요청할까요?', '하나 더 예약');
  await answer(page, '예약이 완료되었습니다.');
  expect(await bookingsOf(site, email)).toHaveLength(2);
});

test('the arrow keys open the option list, and add only what Enter picks', async ({
  page,
  site,
}) => {
  const { id, accommodation } = await findPackage(site);
  await open(page, `/packages/${id}`);
  await page.getByLabel('옵션 선택').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);

  const chosen = page.getByRole('list', { name: '선택한 옵션' }).getByRole('listitem');
  await expect(chosen).toHaveText([new RegExp(accommodation.options[1].name)]);
});
