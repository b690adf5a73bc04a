import { readFile } from 'node:fs/promises';
import { choose } from '../support/controls';
import { expect, logIn, open, test } from '../support/fixtures';

const LIMIT = 20 * 1024 * 1024;
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function startInquiry(page, site) {
  const email = await site.newMember();
  await logIn(page, email);
  await open(page, '/qna/register');
  await choose(page, '문의 유형', '숙소·시설');
  await page.getByLabel('내용').fill('차를 가져갑니다.');
  const member = await site.as(email);
  return async () => (await member.ok('GET /api/qna')).content;
}

test('Enter during the last syllable keeps the title, and a double click files once', async ({
  page,
  site,
}) => {
  const filed = await startInquiry(page, site);
  const title = page.getByLabel('제목');
  await title.fill('주차 문');
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: '의', selectionStart: 1, selectionEnd: 1 });
  await ime.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await ime.send('Input.insertText', { text: '의' });
  await page.keyboard.press('Enter');
  await expect(title).toHaveValue('주차 문의');

  await button(page, '등록').dblclick();
  await expect(page.getByRole('row', { name: '주차 문의' })).toBeAttached();
  expect(await filed()).toMatchObject([{ questionTitle: '주차 문의' }]);
});

test('refused files and a reload cost no typed text; a long title wraps at 320 px', async ({
  page,
  site,
}) => {
  const filed = await startInquiry(page, site);
  const title = '가나다라마바'.repeat(10);
  const attach = (name, buffer) =>
    page.getByLabel('첨부파일').setInputFiles({ name, mimeType: 'application/pdf', buffer });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.getByLabel('제목').fill(title);

  await attach('큼.pdf', Buffer.alloc(LIMIT + 1));
  await button(page, '등록').click();
  await expect(page.getByRole('alert')).toContainText('20MB까지');
  await button(page, '큼.pdf 빼기').click();
  await attach('프로그램.pdf', Buffer.from('MZ\0\0'));
  await button(page, '등록').click();
  await expect(page.getByRole('dialog')).toContainText('실행 파일');
  expect(await filed()).toEqual([]);

  await page.reload();
  await expect(page.getByLabel('내용')).toHaveValue('차를 가져갑니다.');
  await expect(page.getByText('저장하지 않은 내용을 불러왔습니다.')).toBeVisible();
  await button(page, '등록').click();
  await button(page, '확인').click();
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await expect(page.getByRole('link', { name: title })).toBeVisible();
  expect(await width()).toBe(320);
  await page.getByRole('link', { name: title }).click();
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  expect(await width()).toBe(320);
});

test("a visitor's partner application becomes a host invitation", async ({
  page,
  pageAs,
  site,
}) => {
  await open(page, '/partner');
  await page.getByLabel('업체명').fill('솔숲 스테이');
  await page.getByLabel('담당자 이름').fill('예시 대표');
  await page.getByLabel('이메일').fill('Pine@Example.com');
  await page.getByLabel('연락처').fill('+82 10-1234-5678');
  await page.getByLabel('문의 내용').fill('객실이 여섯 개 있습니다.');
  await button(page, '문의 보내기').click();
  await expect(page.getByRole('checkbox')).toBeFocused();
  await page.getByRole('checkbox').check();
  await button(page, '문의 보내기').click();
  await expect(page.getByText('입점 문의가 접수되었습니다.')).toBeVisible();

  const staff = await pageAs('operator');
  await open(staff, '/console/applications');
  await button(staff, '솔숲 스테이').click();
  await expect(staff.getByRole('dialog')).toContainText('010-1234-5678');
  await button(staff, '호스트로 초대').click();
  await button(staff, '초대').click();
  await expect(staff.getByRole('row', { name: '솔숲 스테이' })).toContainText('초대함');
  expect((await site.mailTo('pine@example.com')).subject).toContain('초대');
});

test('an attachment still downloads in a tab that has a token but no cookie', async ({
  page,
  enter,
}) => {
  await enter('mf-qna', { scenario: 'answered' });
  const link = page.getByRole('link', { name: '도착 일정.txt' });
  await link.waitFor();
  await page.context().clearCookies();

  const saving = page.waitForEvent('download', (download) => download.url().startsWith('blob:'));
  await link.click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe('도착 일정.txt');
  expect(await readFile(await saved.path(), 'utf8')).toBe('검수용 예시 파일입니다.\n');
});
