import sharp from 'sharp';
import { expect, test } from '../e2e/support/fixtures';

test('a guest reviews a stay with a photo, the host replies, and an operator hides it', async ({
  page,
  site,
  enter,
}) => {
  const text = `<b>굵게</b> <img src=x> ${Date.now()}`;
  const dialog = page.getByRole('dialog');
  const answer = (name) => dialog.getByRole('button', { name }).click();
  const picture = sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } });

  await site.scenario('mf-reviews', 'typical', { reset: true });
  await enter('mf-reviews');
  await page.getByRole('button', { name: '후기 쓰기' }).click();
  await page.getByLabel('후기 내용').fill(text);
  await answer('후기 등록');
  await expect(dialog.getByText('숙박 점수를 골라 주세요.')).toBeVisible();
  for (const name of ['숙박', '와이파이', '업무 책상']) {
    await dialog.getByRole('radiogroup', { name }).getByLabel('4점').check();
  }
  await dialog.locator('[type=file]').setInputFiles([
    { name: '메모.png', mimeType: 'image/png', buffer: Buffer.from('사진이 아닙니다') },
    { name: '책상.png', mimeType: 'image/png', buffer: await picture.png().toBuffer() },
  ]);
  await expect(dialog.getByText(/^메모\.png: /)).toBeVisible();
  await expect(dialog.getByAltText('올린 사진 1')).toHaveJSProperty('naturalWidth', 60);
  await answer('후기 등록');
  await expect(dialog).toBeHidden();
  await expect(page.getByText(text)).toBeVisible();
  await page.getByRole('button', { name: '후기 사진 1 크게 보기' }).click();
  await expect(dialog.getByRole('img')).toHaveJSProperty('naturalWidth', 60);
  await answer('닫기');

  const row = page.getByRole('row').filter({ hasText: text });
  await enter('mf-reviews', { role: 'host', path: '/console/reviews?state=unanswered' });
  await expect(row.getByRole('button')).toHaveText(['', '답글 쓰기']);
  await row.getByRole('button', { name: '답글 쓰기' }).click();
  await page.getByLabel('답글 내용').fill('고맙습니다.');
  await answer('답글 등록');
  await expect(row).toContainText('답글 완료');

  await enter('mf-reviews', { role: 'operator', path: '/console/reviews' });
  await row.getByRole('button', { name: '숨기기' }).click();
  await page.getByLabel('숨김 사유').fill('광고입니다.');
  await answer('숨기기');
  await expect(row).toContainText('사유: 광고입니다.');
  await expect(row.getByRole('button', { name: '다시 공개' })).toBeVisible();
});
