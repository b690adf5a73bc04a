import { publishCopy } from '../e2e/composition/releases';

async function withFailingVersion(site) {
  const version = await publishCopy(site, 'mf-qrcode');
  const message = `ChunkLoadError: Loading chunk 12 failed. (/remotes/mf-qrcode/${version}/12.js)`;
  const body = { remote: 'mf-qrcode', version, kind: 'load', message };
  await site.anonymous.ok('POST /api/releases/errors', { body });
}

const row = { route: '/console/releases', as: 'operator', prepare: withFailingVersion };

const opening = (action, field) => async (page) => {
  await page
    .getByRole('button', { name: new RegExp(`^mf-qrcode .+ ${action}$`) })
    .first()
    .click();
  await page.getByLabel(field).waitFor();
};

export default [
  { route: '/console', as: 'host' },
  {
    ...row,
    async act(page) {
      await page.locator('main summary').first().click();
      await page.setViewportSize({ width: 360, height: 800 });
      await page.getByRole('button', { name: '관리 메뉴' }).click();
    },
  },
  { ...row, name: 'canary dialog', act: opening('카나리', '먼저 보여 줄 방문자 비율') },
  { ...row, name: 'preview dialog', act: opening('미리보기', '미리보기 링크') },
];
