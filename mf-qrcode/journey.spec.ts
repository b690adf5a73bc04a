import { expect, test } from '../e2e/support/fixtures';

test('a USB scanner opens the pass at the desk, and its use shows on the pass', async ({
  page,
  site,
  enter,
}) => {
  const { path } = await site.scenario('mf-qrcode', 'arriving');
  await enter('mf-qrcode', { scenario: 'arriving', role: 'host', path: '/console/desk' });
  await page.getByRole('heading', { name: '프런트 데스크' }).click();
  await page.keyboard.type(`${path.replace('/qrcode/', '')}\n`);

  await page.getByRole('button', { name: '체크인', exact: true }).click();
  await expect(page.getByText('검수 회원 님 체크인을 기록했습니다.')).toBeVisible();
  await page.getByRole('button', { name: '체크아웃', exact: true }).click();
  await page.getByRole('button', { name: /^체크아웃 .* 되돌리기$/ }).click();
  await page.getByLabel('사유').fill('잘못 눌렀습니다');
  await page.getByRole('button', { name: '기록 취소' }).click();
  await expect(page.getByText('취소됨: 잘못 눌렀습니다')).toBeVisible();
  await page.getByRole('button', { name: '사용 처리' }).first().click();
  await expect(page.getByText('2개 중 1개 사용')).toBeVisible();

  await enter('mf-qrcode', { scenario: 'arriving', role: 'anonymous' });
  await expect(page.getByText('체크인', { exact: true })).toBeVisible();
  await expect(page.getByText('사용수량')).toBeVisible();
  await expect(page.getByText('체크아웃', { exact: true })).toHaveCount(0);
});
