import { expect } from '@playwright/test';
import { findPackage } from '../browse/booking-steps';
import { inDays } from '../support/fixtures';

let stays = 0;

/**
 * Takes a booking of the newest package through the API as far as `status`: 승인대기, 결제대기 or
 * 결제완료. Each one has its own nights, so that none sells out.
 */
export async function arrangeBooking(site, email, status, startsIn = 120 + 3 * stays++) {
  const [member, operator] = [await site.as(email), await site.as('operator')];
  const { id: packageId, accommodation, activities } = await findPackage(site);
  const options = [accommodation, ...activities].map((business) => business.options[0].id);
  const form = {
    startDate: inDays(startsIn),
    endDate: inDays(startsIn + 2),
    headcount: 2,
    optionId: options,
    optionQuantity: options.map(() => 1),
    privacy: 'on',
    proxy: 'on',
  };
  const booking = await member.ok('POST /api/booking/{packageId}', { params: { packageId }, form });
  const params = { id: booking.id };
  const deposit = (amount) =>
    operator.ok('POST /api/console/bookings/{id}/deposit', { params, body: { amount } });
  if (status !== '승인대기')
    await operator.ok('POST /api/console/bookings/{id}/approve', { params });
  if (status === '결제완료') await deposit(booking.totalPrice);
  return { ...booking, params, member, deposit };
}

/** From the payment page, presses one of the buttons in the stand-in's window. */
export async function payInWindow(page, button = '결제하기') {
  await page.getByRole('button', { name: /^카드로 .+ 결제$/ }).click();
  await page.getByRole('heading', { name: '카드 결제 (데모)' }).waitFor();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByRole('button', { name: button, exact: true }).click();
}
