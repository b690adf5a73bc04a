import { publishCopy } from '../composition/releases';

export default [
  {
    route: '/console/releases',
    as: 'operator',
    async prepare(site) {
      const version = await publishCopy(site, 'mf-qrcode');
      const message = `ChunkLoadError: Loading chunk 12 failed. (/remotes/mf-qrcode/${version}/12.js)`;
      const body = { remote: 'mf-qrcode', version, kind: 'load', message };
      await site.anonymous.ok('POST /api/releases/errors', { body });
    },
    async act(page) {
      await page
        .getByRole('button', { name: /^mf-qrcode .+ 카나리$/ })
        .first()
        .click();
      await page
        .getByRole('button', { name: /^mf-qrcode .+ 미리보기$/ })
        .first()
        .click();
      await page.getByLabel('미리보기 링크').waitFor();
    },
  },
];
