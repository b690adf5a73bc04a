import { chooseFromAccountMenu, follow } from '../e2e/composition/releases';
import { expect, logIn, open, test } from '../e2e/support/fixtures';
import { changeSharedPage, includeJourneys, siteWithNewer } from './release/mixed-site.js';

test.use({
  site: siteWithNewer('mf-account', (checkout) => {
    changeSharedPage(checkout);
    checkout.edit(
      'mf-account/src/login/login-form.tsx',
      '아이디 저장\n',
      '아이디 저장 (새 버전)\n',
    );
  }),
});

test('the newer remote runs in the older shell, and only it has the newer shared code', async ({
  page,
}) => {
  const title = (name) => page.getByRole('heading', { level: 1, name });
  await open(page, '/login');
  await expect(page.getByLabel('아이디 저장 (새 버전)')).toBeVisible();

  await logIn(page, 'member');
  await open(page, '/');
  await chooseFromAccountMenu(page, '설정');
  await expect(title('설정')).toHaveAttribute('data-shared', 'newer');
  await follow(page, '공지사항');
  await expect(title('공지사항')).not.toHaveAttribute('data-shared');
});

await includeJourneys('newer-remote');
