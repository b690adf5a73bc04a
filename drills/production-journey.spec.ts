import { expect, test } from '@playwright/test';
import { ROOM, createOnSale, plainPicture } from '../api/src/catalog/console/editing.fixture';
import { remoteOf, publishCopy, runRelease } from '../e2e/composition/releases';
import { bookAWorkation, openPass } from '../e2e/member-journey';
import { reloadOffline, untilKept } from '../e2e/qrcode/offline';
import { logIn, open } from '../e2e/support/fixtures';
import { startTopology } from './support/topology';

let site;
test.beforeAll(async () => (site = await startTopology()));
test.afterAll(() => site?.stop());

async function publishGovernmentPackage(operator) {
  const files = [new File([await plainPicture(1600, 1200).jpeg().toBuffer()], '바다.jpg')];
  const { key } = await operator.ok('POST /api/console/photos', { files });
  await createOnSale(operator, {
    regType: 'GOVERNMENT',
    agency: '가상 관광재단',
    photos: [{ key }],
    businesses: [
      { category: 'ACCOMMODATION', name: '파도 호텔', options: [ROOM] },
      { category: 'ACTIVITY', name: '파도 학교', options: [{ name: '서핑', price: 30_000 }] },
    ],
  });
}

test("the member's journey and a release pass in production, behind nginx", async ({ browser }) => {
  await publishGovernmentPackage(site.operator);
  const newPage = () => browser.newPage({ baseURL: site.url });
  const [visitor, operator] = [await newPage(), await newPage()];
  await logIn(operator, 'operator');
  const id = await bookAWorkation({ visitor, host: operator, operator, mailTo: site.mailTo });

  const liveOnEachProcess = () =>
    Promise.all(
      site.servers.map(
        async ({ url }) =>
          (await (await fetch(`${url}/releases.json`)).json())['mf-qrcode'].version,
      ),
    );
  const before = await liveOnEachProcess();
  const version = await publishCopy(site, 'mf-qrcode');
  await runRelease(site, 'promote', 'mf-qrcode', version);
  expect(await liveOnEachProcess()).toEqual([version, version]);

  const photo = visitor.locator('main img[src*="/photos/"]').first();
  await open(visitor, '/packages');
  await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await openPass(visitor, id);
  await expect(remoteOf(visitor, 'mf-qrcode')).toHaveAttribute('data-release', version);

  await untilKept(visitor);
  await reloadOffline(visitor);
  await expect(visitor.getByRole('heading', { name: '도착 안내' })).toBeVisible();

  await runRelease(site, 'rollback', 'mf-qrcode');
  expect(await liveOnEachProcess()).toEqual(before);
});
