import { readFile } from 'node:fs/promises';
import { choose } from '../e2e/support/controls';
import { expect, test } from '../e2e/support/fixtures';

const FILE = {
  name: '영수증 (5월), 최종.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.7 영수증'),
};

test('a member asks with a file, an operator answers, and the member reads it', async ({
  page,
  enter,
}) => {
  await enter('mf-qna');
  await page.getByRole('link', { name: '문의하기' }).click();
  await expect(page.getByRole('heading', { name: '1:1 문의 작성' })).toBeVisible();
  await choose(page, '문의 유형', '결제·환불');
  await page.getByLabel('제목').fill('<b>영수증</b> 확인');
  await page.getByLabel('내용').fill('금액이 맞는지 봐 주세요.');
  await page.getByLabel('첨부파일').setInputFiles(FILE);
  await page.getByRole('button', { name: '등록', exact: true }).click();
  const done = page.getByRole('dialog', { name: '1:1문의 등록이 완료되었습니다.' });
  await done.getByRole('button', { name: '확인' }).click();
  const row = page.getByRole('row', { name: '<b>영수증</b> 확인' });
  await expect(row).toContainText('답변대기');

  await enter('mf-qna', { role: 'operator', path: '/console/inquiries' });
  await row.click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: FILE.name }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe(FILE.name);
  expect(await readFile(await download.path())).toEqual(FILE.buffer);
  await page.getByLabel('답변 내용').fill('금액이 맞습니다.');
  await page.getByRole('button', { name: '답변 등록' }).click();
  await expect(page.getByText('답변을 저장하고 회원에게 알렸습니다.')).toBeVisible();

  await enter('mf-qna');
  await expect(row).toContainText('답변완료');
  await row.click();
  await expect(page.getByText('금액이 맞습니다.')).toBeVisible();
  await expect(page.getByRole('button', { name: '수정' })).toBeDisabled();
});
