import { startTestServer } from '../../testing/test-server';
import { mapSources } from '../map-sources';
import { createPackage } from '../packages.fixture';
import { wishlistPrivacy } from '../wishlist/wishlist';
import { publishedPackageBlockers } from './published';

let server;
let db;
beforeAll(async () => {
  server = await startTestServer();
  db = server.services.db;
});
afterAll(() => server.stop());

const about = ({ id }) => ({ params: { packageId: id } });
const detailOf = (created, client = server.anonymous) =>
  client.ok('GET /api/package/{packageId}', about(created));

describe('the detail', () => {
  test('groups businesses, with options cheapest first and nothing private', async () => {
    const detail = await detailOf(await createPackage(server, { suite: { price: 60_000 } }));
    expect(detail).toMatchObject({
      minPrice: 60_000,
      previewImageUrl: null,
      host: { name: '가상 스테이' },
      accommodation: { facts: null, options: [{ price: 60_000 }, { price: 100_000 }] },
      office: { business: { name: '파도 오피스' }, facts: { meetingRooms: 2 } },
      restaurants: [{ category: 'RESTAURANT' }],
      activities: [{ options: [{ name: '서핑 강습', capacity: null }] }],
    });
    expect(Object.keys(detail)).not.toContain('hostId');
  });

  test('keeps photos in order and with their owner, and previews the first', async () => {
    const created = await createPackage(server);
    const photo = (key, position, businessId = null) => ({
      packageId: created.id,
      businessId,
      position,
      key,
    });
    const photos = [photo('b', 2), photo('a', 1), photo('room', 0, created.room.businessId)];
    await db.insertInto('photos').values(photos).execute();

    const { files, accommodation, previewImageUrl } = await detailOf(created);
    const keysOf = (list) => list.map(({ fileUrl }) => fileUrl.split('/').at(-2));
    expect([keysOf(files), keysOf(accommodation.files)]).toEqual([['a', 'b'], ['room']]);
    expect(previewImageUrl).toMatch(/\/a\/.*\.jpe?g$/);
  });

  test('keeps the minimum price in step with the rooms', async () => {
    const created = await createPackage(server);
    const minPrice = async () => (await detailOf(created)).minPrice;
    await db.updateTable('options').set({ price: 5 }).where('id', '=', created.room.id).execute();
    expect(await minPrice()).toBe(5);
    await db.deleteFrom('options').where('id', '=', created.room.id).execute();
    expect(await minPrice()).toBe(180_000);
    await db.deleteFrom('businesses').where('id', '=', created.room.businessId).execute();
    expect(await minPrice()).toBeNull();
  });

  test.each([
    'GET /api/package/{packageId}',
    'GET /api/package/{packageId}/availability',
    'POST /api/wishlist/{packageId}',
  ])('%s knows no draft, retired or missing package', async (name) => {
    const member = await server.member();
    const draft = await createPackage(server, { status: 'DRAFT' });
    const retired = await createPackage(server, { status: 'RETIRED' });
    for (const hidden of [draft, retired, { id: 999_999 }]) {
      const { status, body } = await member.call(name, about(hidden));
      expect([status, body.errorCode]).toEqual([404, 'PACKAGE-0001']);
    }
  });
});

describe('the wishlist', () => {
  const toggle = (member, created) => member.ok('POST /api/wishlist/{packageId}', about(created));

  test('a stale heart gives what it promised', async () => {
    const [member, created] = [await server.member(), await createPackage(server)];
    for (const wishlist of [false, true, true, false, false]) {
      const request = { ...about(created), query: { wishlist } };
      expect(await member.ok('POST /api/wishlist/{packageId}', request)).toEqual({ wishlist });
      expect(await member.ok('GET /api/wishlist')).toHaveLength(wishlist ? 1 : 0);
    }
  });

  test('toggles, and shows only to its owner', async () => {
    const [member, other] = [await server.member(), await server.member()];
    const created = await createPackage(server);
    expect(await toggle(member, created)).toEqual({ wishlist: true });

    expect(await member.ok('GET /api/wishlist')).toMatchObject([
      { packageId: created.id, packageName: created.name, price: 100_000, files: [] },
    ]);
    expect((await member.ok('GET /api/package')).content[0].wishlist).toBe(true);
    expect((await detailOf(created, member)).wishlist).toBe(true);
    expect((await detailOf(created, other)).wishlist).toBe(false);
    expect(await other.ok('GET /api/wishlist')).toEqual([]);

    expect(await toggle(member, created)).toEqual({ wishlist: false });
    expect(await member.ok('GET /api/wishlist')).toEqual([]);
  });

  test('hides a retired package, but still exports and erases it', async () => {
    const member = await server.member();
    const created = await createPackage(server);
    await toggle(member, created);
    await db
      .updateTable('packages')
      .set({ status: 'RETIRED' })
      .where('id', '=', created.id)
      .execute();

    expect(await member.ok('GET /api/wishlist')).toEqual([]);
    expect((await wishlistPrivacy.export(db, member.id)).wishlist).toHaveLength(1);
    await wishlistPrivacy.erase(db, member.id);
    expect((await wishlistPrivacy.export(db, member.id)).wishlist).toEqual([]);
  });
});

test("the page may reach Kakao's hosts only when a key is set", () => {
  const settings = {
    ...server.services.settings,
    MAP_TILE_URL: 'https://{s}.tiles.example/{z}.png',
  };
  expect(mapSources({ settings })).toEqual({ 'img-src': ['https://*.tiles.example'] });
  const withKey = mapSources({ settings: { ...settings, KAKAO_MAP_KEY: 'key' } });
  expect(withKey['script-src']).toContain('https://dapi.kakao.com');
});

test('only a package on sale blocks its host from withdrawing', async () => {
  const { hostId } = await createPackage(server, { status: 'DRAFT' });
  expect(await publishedPackageBlockers(db, hostId)).toEqual([]);
  await createPackage(server, { hostId });
  expect(await publishedPackageBlockers(db, hostId)).toEqual([expect.stringContaining('1개')]);
});
