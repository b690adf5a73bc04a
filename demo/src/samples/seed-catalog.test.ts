import { startTestServer } from '@workation/api/testing/test-server';
import { REGIONS } from '@workation/shared/rules/regions';
import { samplePackage } from '@workation/shared/scenarios/packages';
import { createStage } from '@workation/shared/scenarios/stage';
import { edit } from '../../../api/src/catalog/console/editing.fixture';
import { createPackage } from '../../../api/src/catalog/packages.fixture';
import { createBackstage } from '../scenarios/backstage';
import { DEMO_PACKAGES } from './packages/demo-packages';
import { seedDemoOnce } from './seed';

let server, listed;

beforeAll(async () => {
  server = await startTestServer();
  await seedDemoOnce(server.services, server.pool);
  ({ content: listed } = await server.anonymous.ok('GET /api/package', { query: { size: 40 } }));
});
afterAll(() => server.stop());

test('covers every region that lists cities, with both kinds of package in 강원', () => {
  const regions = new Set(listed.map(({ region }) => region));
  expect(listed.map(({ name }) => name)).toEqual(DEMO_PACKAGES.map(({ name }) => name));
  expect(REGIONS.filter(({ name, cities }) => cities.length > 0 && !regions.has(name))).toEqual([]);
  const inGangwon = listed.filter(({ region }) => region === '강원');
  expect(new Set(inGangwon.map(({ regType }) => regType)).size).toBe(2);
});

test('the newest package of each kind has one price, and others have rates', async () => {
  const hasRates = async ({ id: packageId }) => {
    const detail = await server.anonymous.ok('GET /api/package/{packageId}', {
      params: { packageId },
    });
    return detail.accommodation.options.some((option) => option.hasRates);
  };
  const ofKind = (kind) => listed.filter(({ regType }) => regType === kind);
  const chosen = [ofKind('GOVERNMENT')[0], ofKind('PRIVATE')[0], ofKind('PRIVATE').at(-1)];
  expect(await Promise.all(chosen.map(hasRates))).toEqual([false, false, true]);
});

test('only the newest government package has no programme, and no name has a year', async () => {
  const government = listed.filter(({ regType }) => regType === 'GOVERNMENT');
  expect(government.filter(({ programmeCode }) => !programmeCode)).toEqual([government[0]]);
  const programmes = await server.anonymous.ok('GET /api/subsidy/programmes');
  expect(programmes.filter(({ name }) => /\d{4}/.test(name))).toEqual([]);
});

test('uses every seeded subsidy programme and no other', async () => {
  const programmes = await server.anonymous.ok('GET /api/subsidy/programmes');
  const used = listed.flatMap(({ programmeCode }) => programmeCode ?? []);
  expect(new Set(used)).toEqual(new Set(programmes.map(({ code }) => code)));
});

test('gives each package pictures of its own, which render', async () => {
  const urls = listed.flatMap(({ files }) => files.map(({ fileUrl }) => fileUrl));
  expect(new Set(urls).size).toBe(urls.length);
  for (const { files } of listed)
    expect((await fetch(server.url + files[0].fileUrl)).status).toBe(200);
});

test('every package passes the editor unchanged', async () => {
  const operator = await server.member('OPERATOR');
  for (const { id } of listed) {
    const saved = await operator.ok('GET /api/console/packages/{id}', { params: { id } });
    expect((await edit(operator, saved, () => {})).body).toMatchObject({ content: saved.content });
  }
});

test("scenarios book the samples, and not a tester's newer package", async () => {
  await createPackage(server, { room: { defaultRooms: 0 } });
  const { id } = await samplePackage(createStage(createBackstage(server, 0), {}), -1);
  expect(listed.map((sample) => sample.id)).toContain(id);
});
