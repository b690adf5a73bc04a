import { answer, fill, logInByForm, press, signUpByForm } from './account/steps';
import { giveConsents, goToConfirmation } from './browse/booking-steps';
import { expect, inDays, open } from './support/fixtures';

const PASSWORD = '바다가 보이는 사무실';

async function signUp(page, mailTo) {
  await open(page, '/');
  await page.getByRole('banner').getByRole('link', { name: '회원가입' }).click();
  const email = await signUpByForm(page, '새 여행자', PASSWORD);
  await expect(page).toHaveURL(/\/verify$/);

  await open(page, (await mailTo(email)).text.match(/http\S+/)[0]);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('완료');
  await page
    .getByRole('main')
    .getByRole('link', { name: /로그인/ })
    .click();
  await logInByForm(page, email, PASSWORD);
  await expect(page.getByRole('banner')).toContainText('새 여행자님');
}

/** Gives the booking's number and its total as the member saw it. */
async function requestStay(page, packageName) {
  await page.getByRole('button', { name: /여행지/ }).click();
  await press(page.getByRole('dialog', { name: '필터' }), '검색');
  await expect(page.getByRole('dialog')).toBeHidden();
  await fill(page, { 인원: '2', 체크인: inDays(70), 체크아웃: inDays(72) });
  await press(page, '검색');
  await expect(page.getByRole('heading', { name: '강원 워케이션' })).toBeVisible();

  const cards = page.getByRole('article').filter({ hasText: '공공 패키지 수수료' });
  await cards.filter({ hasText: packageName }).first().getByRole('link').click();
  await page
    .getByRole('tab', { name: /^액티비티/ })
    .first()
    .click();
  await page
    .getByRole('tabpanel', { name: /^액티비티/ })
    .getByRole('button', { name: /담기$/ })
    .first()
    .click();
  await goToConfirmation(page);
  await giveConsents(page);
  const reply = page.waitForResponse(
    (response) =>
      response.request().method() === 'POST' && /\/api\/booking\/\d+$/.test(response.url()),
  );
  await press(page, '예약 요청하기');
  const { id, totalPrice } = await (await reply).json();
  await answer(page, '예약이 완료되었습니다.');
  await expect(page).toHaveURL(/\/packages$/);
  return { id, total: totalPrice.toLocaleString('ko-KR') };
}

async function openBooking(page, id) {
  await page.getByRole('button', { name: /계정 메뉴/ }).click();
  await page.getByRole('list', { name: '계정 메뉴' }).getByText('예약 관리').click();
  await expect(page.getByRole('heading', { name: '내 예약 목록' })).toBeVisible();
  await page.locator(`main a[href="/mypage/booking/${id}"]`).first().click();
}

export async function openPass(page, id) {
  await openBooking(page, id);
  await page.getByRole('link', { name: 'QR 패스' }).click();
  await expect(page.getByRole('heading', { name: '예약 정보' })).toBeVisible();
  await expect(page.getByRole('definition').filter({ hasText: '2명' })).toBeVisible();
}

/**
 * From a new visitor to an open pass, all by hand. `host` and `operator` are logged-in pages, and
 * the site has a government package in 강원. Gives the booking's number.
 */
export async function bookAWorkation({ visitor, host, operator, mailTo, packageName = '' }) {
  await signUp(visitor, mailTo);
  const { id, total } = await requestStay(visitor, packageName);
  const rowIn = (page) => page.getByRole('row', { name: new RegExp(`^예약번호 ${id} `) });

  await open(host, '/console/bookings');
  await press(rowIn(host), '승인');
  await expect(rowIn(host)).toContainText('승인 완료');

  await openBooking(visitor, id);
  await expect(visitor.getByRole('main')).toContainText('예금주');
  await expect(visitor.getByRole('main')).toContainText(`${total}원`);

  await open(operator, '/console/bookings');
  await operator.getByRole('link', { name: /^결제대기/ }).click();
  await press(rowIn(operator), '입금 확인');
  await fill(operator, { 입금액: total });
  await press(operator, '입금 기록');
  await expect(operator.getByText('입금을 확인해 예약이 확정되었습니다.')).toBeVisible();

  await openPass(visitor, id);
  return id;
}
