import { expect, test } from '../e2e/support/fixtures';

test("an operator checks a host's deposit, holds a statement, and finds the books exact", async ({
  page,
  enter,
}) => {
  const answer = (name) => page.getByRole('dialog').getByRole('button', { name }).click();
  const role = 'operator';

  await enter('mf-settlement', { scenario: 'unchecked', role });
  await page.getByRole('button', { name: '입금 대조' }).last().click();
  await answer('확인했습니다');
  await expect(page.getByText('대조 완료')).toBeVisible();

  await enter('mf-settlement', { role, path: '/console/payouts' });
  await page
    .getByRole('link', { name: /정산서$/ })
    .first()
    .click();
  await page.getByRole('button', { name: '지급 보류' }).click();
  await page.getByLabel('보류 사유').fill('민원을 확인하고 있습니다.');
  await answer('보류하기');
  await expect(page.getByText('사유: 민원을 확인하고 있습니다.')).toBeVisible();
  await page.getByRole('button', { name: '보류 해제' }).click();
  await answer('보류 풀기');
  await expect(page.getByRole('button', { name: '지급 보류' })).toBeVisible();

  await enter('mf-settlement', { role, path: '/console/reconciliation' });
  await expect(page.getByText('1원까지 맞습니다')).toBeVisible();
});
