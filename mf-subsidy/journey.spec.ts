import { choose } from '../e2e/support/controls';
import { expect, test } from '../e2e/support/fixtures';

test('a member works out a subsidy, then claims for a stay that has ended', async ({
  page,
  enter,
}) => {
  await enter('mf-subsidy', { scenario: 'claimable', path: '/subsidy' });
  await choose(page, '지원사업', '제주 워케이션 바우처');
  await page.getByLabel('숙박·오피스 비용').fill('150,000');
  await page.getByLabel('항공료').fill('100,000');
  await page.getByLabel('여가 비용').fill('50,000');
  await expect(page.getByRole('region', { name: '계산 결과' })).toContainText(
    '예상 지원금 300,000원',
  );

  await page.getByRole('main').getByRole('link', { name: '내 지원금' }).click();
  await page.getByRole('link', { name: '지금 청구하기' }).click();
  await choose(page, '근무지 지역', '서울');
  await page.getByLabel('은행').fill('가상은행');
  await page.getByLabel('계좌번호').fill('999-000-123456');
  await page.getByRole('button', { name: '지원금 청구하기' }).click();
  await expect(page.getByRole('alert')).toContainText('다음 서류를 올려 주세요: 재직증명서');

  const file = { name: '재직증명서.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF') };
  await page.getByLabel('재직증명서 올리기').setInputFiles(file);
  await expect(page.getByRole('link', { name: file.name })).toBeVisible();
  await page.getByRole('button', { name: '지원금 청구하기' }).click();
  await expect(page.getByText('가상은행 ********3456')).toBeVisible();
});
