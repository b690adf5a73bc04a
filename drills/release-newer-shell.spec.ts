import semver from 'semver';
import { follow } from '../e2e/composition/releases';
import { expect, logIn, open, test } from '../e2e/support/fixtures';
import { changeSharedPage, includeJourneys, siteWithNewer } from './release/mixed-site.js';

test.use({
  site: siteWithNewer('shell', (checkout) => {
    changeSharedPage(checkout);
    // The host interface grows, as its rules allow: one more export, and the next minor version.
    const { version } = JSON.parse(checkout.read('shared/package.json'));
    checkout.edit('shared/package.json', version, semver.inc(version, 'minor'));
    checkout.edit('shared/src/host/index.ts', /$/, "export const edition = 'newer';\n");
  }),
});

test('the newer shell runs the older remotes, which keep their older shared code', async ({
  page,
}) => {
  const title = (name) => page.getByRole('heading', { level: 1, name });
  await logIn(page, 'operator');
  await open(page, '/console/releases');
  await expect(title('배포 관리')).toHaveAttribute('data-shared', 'newer');
  await follow(page, '공지사항');
  await expect(title('공지사항')).not.toHaveAttribute('data-shared');
});

await includeJourneys('newer-shell');
