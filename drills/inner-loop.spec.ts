import { createTestClient } from '../api/src/testing/test-client';
import {
  chooseStay,
  findPackage,
  giveConsents,
  goToConfirmation,
} from '../e2e/browse/booking-steps';
import { remoteError } from '../e2e/composition/releases';
import { expect, logIn, open, test } from '../e2e/support/fixtures';
import { RELEASE_TOKEN } from '../e2e/support/site';
import { copyCheckout } from './release/checkout.js';
import { watch } from './release/watching.js';

const PAGE = 'mf-qna/src/inquiry/inquiry-register-page.tsx';
const FORM = 'mf-qna/src/inquiry/inquiry-form.tsx';
const OUTCOME = 'mf-subsidy/src/net-price/outcome.tsx';
const STYLES = 'shared/src/ui/page.module.css';
const FILE = { name: '영수증.txt', mimeType: 'text/plain', buffer: Buffer.from('영수증') };

let checkout, running, originals;
test.beforeAll(async () => {
  checkout = await copyCheckout({ hasBuilds: true });
  originals = [PAGE, FORM, OUTCOME, STYLES, 'mf-qna/src/routes.tsx'].map((file) => [
    file,
    checkout.read(file),
  ]);
});
test.afterEach(async () => {
  await running?.stop();
  for (const [file, text] of originals) checkout.write(file, text);
});

const heading = (page) => page.getByRole('heading', { level: 1 });
const overlay = (page) => page.locator('#webpack-dev-server-client-overlay');
const retitle = (title) => checkout.edit(PAGE, /title="[^"]+"/, `title="${title}"`);

for (const args of [
  ['alone', '-w', 'mf-qna'],
  ['dev', '--', 'mf-qna'],
]) {
  test(`npm run ${args.join(' ')} refreshes in place, and shows errors over the page`, async ({
    browser,
  }) => {
    running = await watch(checkout, ['run', ...args]);
    const page = await browser.newPage();
    const scripts = [];
    page.on(
      'request',
      (request) => /^(?!.*hot-update).*\.js$/.test(request.url()) && scripts.push(request.url()),
    );
    await logIn(page, 'member', running.url);
    await open(page, `${running.url}/qna/register`);
    await page.getByLabel('제목').fill('반쯤 쓴 제목');
    await page.getByLabel('첨부파일').setInputFiles(FILE);

    retitle('바뀐 제목');
    await expect(heading(page)).toHaveText('바뀐 제목');
    checkout.edit(FORM, "'등록'", "'보내기'");
    await expect(page.getByRole('button', { name: '보내기' })).toBeVisible();
    checkout.write(STYLES, `${checkout.read(STYLES)}.page h1 { color: rgb(1, 2, 3); }`);
    await expect(heading(page)).toHaveCSS('color', 'rgb(1, 2, 3)');

    const good = checkout.read(PAGE);
    const mistakes = {
      'const count: number = "";': /not assignable to type 'number'/,
      'const = ;': /inquiry-register-page/,
    };
    for (const [mistake, message] of Object.entries(mistakes)) {
      checkout.write(PAGE, `${good}${mistake}`);
      await expect(overlay(page).contentFrame().locator('body')).toContainText(message);
      checkout.write(PAGE, good);
      await expect(overlay(page)).toHaveCount(0);
    }
    retitle('고친 제목');
    await expect(heading(page)).toHaveText('고친 제목');
    await expect(page.getByLabel('제목')).toHaveValue('반쯤 쓴 제목');
    await expect(page.getByText(FILE.name)).toBeVisible();

    const maps = await Promise.all(scripts.map(async (url) => (await fetch(`${url}.map`)).text()));
    expect(maps.some((map) => map.includes(`"webpack:///${PAGE}"`))).toBe(true);
    await page.close();
  });
}

test("an extension refreshes on another team's page, among the other remotes' ordinary builds", async ({
  browser,
}) => {
  running = await watch(checkout, ['run', 'dev', '--', 'mf-subsidy']);
  const page = await browser.newPage({ baseURL: running.url });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await logIn(page, 'member');
  await chooseStay(
    page,
    await findPackage(
      { anonymous: createTestClient(running.url) },
      { destination: '제주', subsidised: true },
    ),
  );
  await goToConfirmation(page);
  await giveConsents(page);
  checkout.edit(OUTCOME, "'실부담액'", "'내가 내는 돈'");
  await expect(page.getByText('내가 내는 돈')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: /개인정보/ })).toBeChecked();
  for (const path of ['/', '/notice', '/mypage/settings', '/subsidy/mine']) {
    await open(page, path);
    await expect(page.locator('main [data-boundary] h1')).toBeVisible();
  }
  expect(errors).toEqual([]);
  await page.close();
});

test('a signed link runs the local remote inside a demo site, for that browser only', async ({
  page,
  pageAs,
  site,
}) => {
  checkout.edit('mf-qna/src/routes.tsx', "path: '/qna/register'", "path: '/qna/new'");
  retitle('내 컴퓨터의 제목');
  running = await watch(checkout, ['run', 'dev', '--', 'mf-qna', '--url', site.url], {
    RELEASE_TOKEN,
  });
  await logIn(page, 'member');
  await open(page, running.output().match(/http\S+preview\S+/)[0]);
  await expect(page.getByText('미리보기 중: mf-qna (내 컴퓨터)')).toBeVisible();
  await open(page, '/qna/new');
  await expect(heading(page)).toHaveText('내 컴퓨터의 제목');
  retitle('다시 바뀐 제목');
  await expect(heading(page)).toHaveText('다시 바뀐 제목');

  const stranger = await pageAs('member');
  await open(stranger, '/qna/register');
  await expect(heading(stranger)).toHaveText('1:1 문의 작성');

  await running.stop();
  await expect.poll(() => fetch(running.url).catch(() => 'down')).toBe('down');
  await open(page, '/notice');
  await expect(remoteError(page)).toBeVisible();
});
