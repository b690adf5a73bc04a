import { formatWon } from '../../shared/src/rules/price';
import { chooseStay, findPackage } from '../browse/booking-steps';
import { fillAll, press } from '../packages/publish-package';
import { expect, inDays, logIn, open, test } from '../support/fixtures';
import { arrangeBooking } from './bookings';

const answer = (page, name) => press(page.getByRole('dialog'), name);

test('a visitor prints a quotation for their company, with no login', async ({ page, site }) => {
  await chooseStay(page, await findPackage(site, { destination: '제주', subsidised: true }));
  await press(page, '견적서 받기');
  await page.getByLabel('받는 곳 (선택)').fill('가상 주식회사');
  await expect(page).toHaveURL(/company=/);
  await page.reload();
  await expect(page.getByRole('heading', { name: '가상 주식회사 귀하' })).toBeVisible();
  await expect(page.getByText(inDays(0))).toBeVisible();
  await expect(page.getByText(/회사가 결제할 금액 [\d,]+원/)).toBeVisible();
  await expect(page.getByRole('region', { name: '참가자 지원금' })).toContainText('각자 청구');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button').or(page.getByRole('textbox'))).toHaveCount(0);
});

test('a press on 예약하기 counts, though the quote comes and moves the button', async ({
  page,
  site,
}) => {
  await logIn(page, 'member');
  let answerQuotes;
  const answering = new Promise((resolve) => (answerQuotes = resolve));
  await page.route('**/quote', (route) => answering.then(() => route.continue()));
  await chooseStay(page, await findPackage(site, { destination: '제주', subsidised: true }));
  await page.getByRole('button', { name: '예약하기' }).hover();
  await page.mouse.down();
  answerQuotes();
  await expect(page.getByText('실부담액')).toBeVisible();
  await page.mouse.up();
  await expect(page.getByRole('heading', { name: '예약 확인' })).toBeVisible();
});

test('a company gets longer to pay, a 세금계산서 and a goodwill refund', async ({
  page,
  pageAs,
  site,
}) => {
  const email = await site.newMember();
  const { id, totalPrice, deposit } = await arrangeBooking(site, email, '결제대기');
  const operator = await pageAs('operator');
  await open(operator, `/console/bookings/${id}`);
  await press(operator, '기한 연장');
  await fillAll(operator, { '새 결제 기한': inDays(7) });
  await operator.getByRole('dialog').getByText('결제 기한 연장').click();
  await answer(operator, '연장하기');
  await site.mailTo(email, /결제 기한이 연장/);
  await deposit(totalPrice);

  await logIn(page, email);
  await open(page, `/mypage/booking/${id}`);
  await page.getByRole('link', { name: '증빙 서류' }).click();
  const company = { 상호: '가상 주식회사', 대표자: '시험 대표', '받을 이메일': 'tax@example.com' };
  await fillAll(page, { 사업자등록번호: '123-45-67890', ...company });
  await press(page, '신청하기');
  await expect(page.getByRole('alert')).toContainText('있을 수 없는 사업자등록번호');
  await fillAll(page, { 사업자등록번호: '123-45-67891' });
  await press(page, '신청하기');
  await expect(page.getByRole('button', { name: '신청 철회' })).toBeVisible();

  await operator.reload();
  await press(operator, '부분 환불');
  await fillAll(operator, { '환불 금액': '99,999,999', '환불 사유': '온수 고장' });
  await answer(operator, '환불하기');
  await expect(operator.getByRole('alert')).toContainText('그보다 많이 환불할 수 없습니다');
  await fillAll(operator, { '환불 금액': '11,000원' });
  await answer(operator, '환불하기');
  await expect(operator.getByText('환불을 접수했습니다.')).toBeVisible();

  await open(operator, '/console/tax-documents');
  const row = operator.getByRole('row', { name: `예약번호 ${id} ` });
  await expect(row).toContainText(formatWon(totalPrice - 11_000));
  await press(row, '발급 완료');
  await answer(operator, '발급 완료로 기록');
  await expect(row).toContainText('기록함');

  await page.reload();
  await expect(page.getByText('발급이 끝났습니다.')).toBeVisible();
  await page.getByRole('link', { name: '거래명세서 보기' }).click();
  await expect(page.getByRole('row', { name: /부분 환불/ })).toContainText('-10,000-1,000-11,000');
});

test('a host records a no-show, and the guest reads why', async ({ page, pageAs, site }) => {
  const { path, email } = await site.scenario('mf-packages', 'no-show');
  const host = await pageAs('host');
  await open(host, path);
  await press(host, '노쇼 처리');
  await answer(host, '노쇼로 처리');
  await expect(host.getByText('노쇼로 처리했습니다.')).toBeVisible();

  await logIn(page, email);
  await open(page, path.replace('/console/bookings', '/mypage/booking'));
  await expect(page.getByText(/^사유: 체크인하지 않아/)).toBeVisible();
});
