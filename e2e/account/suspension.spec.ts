import { arrangeBooking } from '../bookings/bookings';
import { chooseStay, findPackage, giveConsents, goToConfirmation } from '../browse/booking-steps';
import { choose } from '../support/controls';
import { expect, logIn, open, test } from '../support/fixtures';
import { answer, fill, press } from './steps';

test('a suspended member keeps their paid stay, and books again once it is lifted', async ({
  page,
  pageAs,
  site,
}) => {
  const email = await site.newMember('정지될 회원');
  const { id } = await arrangeBooking(site, email, '결제완료');
  const operator = await pageAs('operator');
  await open(operator, `/console/members?q=${email}`);
  await press(operator, '정지될 회원 이용 정지');
  await fill(operator, { '정지 사유': '<b>허위</b> 예약 반복' });
  await press(operator, '정지');
  await expect(operator.getByText('정지됨')).toBeVisible();

  await logIn(page, email);
  await open(page, `/mypage/booking/${id}`);
  await page.getByText('사유 보기').click();
  await expect(page.getByText('<b>허위</b> 예약 반복')).toBeVisible();
  await press(page, '호스트에게 전한 내용 수정');
  await choose(page, '도착 예정 시각', '19:00');
  await press(page, '저장');
  await expect(page.getByRole('main').getByText('19:00')).toBeVisible();
  await page.getByRole('link', { name: 'QR 패스' }).click();
  await expect(page.getByRole('heading', { name: '도착 안내' })).toBeVisible();

  await chooseStay(page, await findPackage(site));
  await goToConfirmation(page);
  await giveConsents(page);
  await press(page, '예약 요청하기');
  await answer(page, /이용이 정지된 계정/);

  await press(operator, '정지될 회원 정지 해제');
  await press(operator.getByRole('dialog'), '정지 해제');
  await expect(operator.getByText('정지됨')).toBeHidden();
  await press(page, '예약 요청하기');
  await answer(page, '예약이 완료되었습니다.');
});
