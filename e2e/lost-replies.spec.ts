import { requestBooking } from '../api/src/bookings/bookings.fixture';
import { fillAll, fillNewPackage, press } from './packages/publish-package';
import { expect, inDays, logIn, open, test } from './support/fixtures';
import { loseFirstReplies } from './support/lose-replies';

const NAME = '응답이 끊기는 워케이션';
const LOST = /연결/;

/** Presses a button, is told that the reply was lost, and presses it again. */
async function pressAgain(page, scope, name) {
  await press(scope, name);
  const alert = page.getByRole('alert').or(page.getByRole('dialog')).filter({ hasText: LOST });
  await expect(alert.first()).toBeVisible();
  const dismiss = page.getByRole('button', { name: '확인', exact: true });
  if (await dismiss.isVisible()) await dismiss.click();
  // A pressed spot ignores a second tap for a moment.
  await page.waitForTimeout(700);
  await press(scope, name);
}

test("with every write's first reply dropped, a host ends with one of each", async ({
  page,
  site,
}) => {
  test.slow();
  const stay = { startDate: inDays(1), endDate: inDays(2) };
  await site.moveClock(`${stay.startDate}T10:00:00+09:00`);
  const host = await site.as('host2');
  await logIn(page, 'host2');
  const lost = await loseFirstReplies(page);

  await fillNewPackage(page, NAME);
  await pressAgain(page, page, '저장');
  await expect(page.getByText('작성 중', { exact: true })).toBeVisible();
  const params = { id: Number(page.url().split('/').at(-1)) };

  await press(page, '객실 추가');
  const room = {
    '객실 이름': '바다 트윈',
    '1박 가격(원)': '90,000',
    정원: '2',
    '기본 객실 수': '1',
  };
  for (const [name, value] of Object.entries(room))
    await page.getByRole('textbox', { name, exact: true }).last().fill(value);
  await pressAgain(page, page, '저장');
  await expect(page.getByText('변경 없음')).toBeVisible();
  await pressAgain(page, page, '판매 시작');
  await expect(page.getByText('판매 중', { exact: true })).toBeVisible();

  const { content: listed } = await host.ok('GET /api/console/packages', {
    query: { keyword: NAME },
  });
  const { version, content } = await host.ok('GET /api/console/packages/{id}', { params });
  const rooms = content.businesses[0].options;
  expect(listed).toHaveLength(1);
  expect([version, rooms.map(({ name }) => name)]).toEqual([2, ['바다 더블', '바다 트윈']]);

  const guests = [];
  for (const email of [await site.newMember(), await site.newMember()]) {
    const client = await site.as(email);
    const { body } = await requestBooking(client, { ...params, room: rooms[0] }, stay);
    guests.push({ email, client, params: { id: body.id } });
  }
  const rowOf = ({ params }) =>
    page.getByRole('row', { name: new RegExp(`^예약번호 ${params.id} `) });
  await open(page, '/console/bookings');
  for (const guest of guests) {
    await pressAgain(page, rowOf(guest), '승인');
    await expect(rowOf(guest)).toContainText('승인 완료');
  }

  const [payer] = guests;
  await page.getByRole('link', { name: /^결제대기/ }).click();
  await press(rowOf(payer), '입금 확인');
  await fillAll(page, { 입금액: '100,000' });
  await pressAgain(page, page, '입금 기록');
  await expect(page.getByText('입금을 확인해 예약이 확정되었습니다.')).toBeVisible();

  const { qrCode: code } = await payer.client.ok('GET /api/booking/{id}', payer);
  await open(page, '/console/desk');
  await page.getByRole('heading', { name: '프런트 데스크' }).click();
  await page.keyboard.type(`${code}\n`);
  // The desk sends a scan again by itself.
  await press(page, '체크인');
  await expect(page.getByText('체크인을 기록했습니다.')).toBeVisible();

  const { payments, refunds } = await payer.client.ok('GET /api/booking/{id}/payments', payer);
  const pass = await site.anonymous.ok('GET /api/qr', { query: { code } });
  expect([payments.length, refunds.length]).toEqual([1, 0]);
  expect(pass.bookingOptions[0].qrCheckins).toHaveLength(1);
  for (const { email } of guests) {
    await site.mailTo(email, /승인/);
    const mails = await (await fetch(`${site.url}/demo/mail.json?to=${email}`)).json();
    expect(mails.filter(({ subject }) => /승인/.test(subject))).toHaveLength(1);
  }
  expect(lost).toEqual([
    'POST /api/console/packages 200',
    'PUT /api/console/packages/{id} 200',
    'POST /api/console/packages/{id}/publish 200',
    'POST /api/console/bookings/{id}/approve 200',
    'POST /api/console/bookings/{id}/approve 200',
    'POST /api/console/bookings/{id}/deposit 200',
    'POST /api/console/checkins 200',
  ]);
});

test('a notice whose reply was dropped is posted once, even when reworded after a reload', async ({
  page,
  site,
}) => {
  await logIn(page, 'operator');
  await loseFirstReplies(page);
  await open(page, '/console/notices/new');
  await fillAll(page, { 제목: '선정 결과', 내용: '세 곳을 선정했습니다.' });
  await press(page, '게시');
  await expect(page.getByRole('alert')).toContainText(LOST);

  await page.reload();
  await expect(page.getByLabel('제목')).toHaveValue('선정 결과');
  await fillAll(page, { 제목: '선정 결과 안내' });
  await pressAgain(page, page, '게시');
  await expect(page.getByText('공지를 게시했습니다.')).toBeVisible();

  const { content } = await site.anonymous.ok('GET /api/notice', { query: { q: '선정 결과' } });
  expect(content.map(({ title }) => title)).toEqual(['선정 결과 안내']);
});
