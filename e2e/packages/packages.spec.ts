import {
  createDraft,
  createOnSale,
  plainPicture,
} from '../../api/src/catalog/console/editing.fixture';
import { requestBooking } from '../../api/src/bookings/bookings.fixture';
import { formatDay } from '../../shared/src/rules/dates';
import { addMonths, monthOf } from '../../shared/src/rules/months';
import { expect, inDays, logIn, open, test } from '../support/fixtures';
import { fillAll, fillNewPackage, press, publishPackageThroughConsole } from './publish-package';

const asFile = (name, buffer) => ({ name, mimeType: 'image/jpeg', buffer });

test.beforeEach(({ page }) => logIn(page, 'host2'));

test('a host writes a package, previews it, sells it and retires it', async ({ page, site }) => {
  const packageId = await publishPackageThroughConsole(page, '속초 새벽 바다 워케이션');
  const asGuest = () =>
    site.anonymous.call('GET /api/package/{packageId}', { params: { packageId } });

  await page.getByRole('textbox', { name: '상세 소개' }).click();
  await press(page, '굵게');
  await page.keyboard.type('바다 앞');
  await press(page, '굵게');
  await page.keyboard.press('Enter');
  await press(page, '목록');
  await page.keyboard.type('조식 안내');
  await page.keyboard.press('Shift+Home');
  await press(page, '링크');
  await page.getByLabel('링크 주소').fill('example.com/menu');
  await page.keyboard.press('Enter');

  await press(page, '지도에서 고르기');
  await page.getByRole('button', { name: '확대' }).waitFor();
  await page.getByRole('application').click();
  await expect(page.getByLabel('위도')).toHaveValue(/^36\./);

  await press(page, '저장하고 미리보기');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('속초 새벽 바다 워케이션');
  const { accommodation, minPrice } = (await asGuest()).body;
  expect(minPrice).toBe(100_000);
  expect(accommodation.business.longitude).toBeCloseTo(127.8, 0);
  expect(accommodation.detail).toMatch(
    /<strong>바다 앞<\/strong>.*<ul><li><a href="https:\/\/example.com\/menu"[^>]*>조식 안내</,
  );

  await page.getByRole('link', { name: '편집으로 돌아가기' }).click();
  await press(page, '판매 중지');
  await press(page.getByRole('dialog'), '판매 중지');
  await expect(page.getByText('판매 중지됨')).toBeVisible();
  expect((await asGuest()).status).toBe(404);
});

test('bad pictures are refused by name, and the form keeps everything else', async ({ page }) => {
  await fillNewPackage(page, '사진 시험 워케이션');
  const good = await plainPicture(1600, 1200).jpeg().toBuffer();
  await page
    .getByLabel('대표 사진 추가')
    .setInputFiles([
      asFile('깨진 사진.jpg', good.subarray(0, good.length / 2)),
      asFile('객실.jpg', good),
      asFile('큰 사진.jpg', Buffer.alloc(20 * 1024 * 1024 + 1)),
    ]);

  await expect(page.getByRole('alert')).toContainText('깨진 사진.jpg: 사진이 손상되어');
  await expect(page.getByRole('alert')).toContainText('큰 사진.jpg: 20MB까지');
  await expect(page.getByLabel('패키지 이름')).toHaveValue('사진 시험 워케이션');

  await fillAll(page, { 정원: '0' });
  await press(page, '저장');
  await expect(page.getByLabel('정원')).toBeFocused();
  await expect(page.getByLabel('정원')).toHaveAccessibleDescription(/1~99/);

  await fillAll(page, { 정원: '2' });
  await press(page, '저장');
  await expect(page.getByText('작성 중', { exact: true })).toBeVisible();
  await expect(page.getByRole('img', { name: /^사진 \d/ })).toHaveJSProperty('naturalWidth', 480);
});

test('stored markup opens unchanged, and an edit can be restored and dropped', async ({
  page,
  site,
}) => {
  const detail = '<h4>안내</h4>맨 글<blockquote><u>인용</u></blockquote>';
  const businesses = [{ category: 'RESTAURANT', name: '식당', detail }];
  const { id } = await createDraft(await site.as('host2'), { businesses });
  await open(page, `/console/packages/${id}`);
  const text = page.getByRole('textbox', { name: '상세 소개' });
  await text.getByText('맨 글').click();
  await expect(page.getByText('변경 없음')).toBeVisible();

  await page.keyboard.type('!');
  await press(page, '옵션 추가');
  await expect(page.getByText('저장 전')).toBeVisible();
  const warning = page.waitForEvent('dialog').then((dialog) => dialog.accept());
  await Promise.all([page.reload(), warning]);
  await expect(text).toContainText('!');
  await expect(page.getByLabel('옵션 이름')).toHaveCount(1);

  await press(page, '불러온 내용 버리기');
  await press(page.getByRole('dialog'), '버리기');
  await expect(text).toHaveText('안내맨 글인용');
  await expect(page.getByLabel('옵션 이름')).toHaveCount(0);
  await expect(page.getByText('변경 없음')).toBeVisible();
});

test('two editors of one package both keep their work', async ({ page, pageAs, site }) => {
  const host = await site.as('host2');
  const { id } = await createDraft(host);
  const operator = await pageAs('operator');
  await Promise.all([page, operator].map((each) => open(each, `/console/packages/${id}`)));

  await fillAll(page, { '1박 가격(원)': '70000', '주의 사항': '실내 금연' });
  await fillAll(operator, { '1박 가격(원)': '80000', '패키지 이름': '운영자가 고친 이름' });
  await press(operator, '저장');
  await expect(operator.getByText('저장했습니다.')).toBeVisible();

  await press(page, '저장');
  await expect(page.getByRole('alert')).toContainText('더블 › 가격: 먼저 저장된 내용은 ‘80000’');
  await press(page, '먼저 저장된 내용 쓰기');
  await press(page, '저장');
  await expect(page.getByText('저장했습니다.')).toBeVisible();

  const { content } = await host.ok('GET /api/console/packages/{id}', { params: { id } });
  expect(content).toMatchObject({
    name: '운영자가 고친 이름',
    caution: '실내 금연',
    businesses: [{ options: [{ price: 80_000 }] }],
  });
});

test('a host changes a range on the calendar, but not below what is booked', async ({
  page,
  site,
}) => {
  const { id, content } = await createOnSale(await site.as('host2'));
  const date = (day) => `${addMonths(monthOf(inDays(0)), 1)}-${day}`;
  const night = (day) => page.getByRole('button', { name: formatDay(date(day)) });
  const pkg = { id, room: content.businesses[0].options[0] };
  await requestBooking(await site.as(await site.newMember()), pkg, {
    startDate: date(11),
    endDate: date(12),
  });

  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `/console/stock?package=${id}`);
  await press(page, '다음 달');
  await night(12).click();
  await night(10).click();
  await fillAll(page, { '판매 객실 수': '0' });
  await press(page, '재고 적용');
  await expect(page.getByText('이미 1실이 예약되어')).toBeVisible();

  await press(page, '남은 객실 닫기');
  await expect(night(11)).toHaveAccessibleName(/판매 1실, 대기 1실, 확정 0실, 마감/);
  await expect(night(12)).toHaveAccessibleName(/판매 0실/);
  await expect(night(13)).toHaveAccessibleName(/판매 3실/);
});
