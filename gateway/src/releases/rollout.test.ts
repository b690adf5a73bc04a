import { buildApp } from '@workation/api';
import { sql } from 'kysely';
import { releasesArea } from './area';
import {
  HOST,
  compositionArea,
  newVisitor,
  offering,
  startReleaseServer,
} from './releases.fixture';

let server, site;
beforeAll(async () => {
  ({ site } = server = await startReleaseServer());
  await site.release('shell', 's1');
});
afterAll(() => server.stop());

const seen = (name) => newVisitor(server.url).remote(name);
const stateOf = async (name) =>
  (await site.ok('GET /api/releases')).deployables.find((other) => other.name === name);
const historyOf = async (name) =>
  (await site.ok('GET /api/releases')).history.filter((entry) => entry.name === name);

test('a promotion shows on the next page load, and keeps the old files for open tabs', async () => {
  await site.release('mf-next', '1');
  await site.publish('mf-next', '2');
  expect(await seen('mf-next')).toMatchObject({ version: '1', fallback: null });
  await site.promote('mf-next', '2');
  expect(await seen('mf-next')).toMatchObject({
    base: '/remotes/mf-next/2/',
    fallback: { version: '1' },
  });
  expect(await server.anonymous.ok('GET /releases.json')).toMatchObject({
    'mf-next': { version: '2' },
  });
  expect(await server.anonymous.ok('GET /remotes/mf-next/1/entry.js')).toBe('// mf-next 1');
});

test('rollbacks walk back through what was live, and never return to a withdrawn version', async () => {
  for (const version of ['1', '2', '3']) await site.release('mf-back', version);
  await site.promote('mf-back', '3');
  await site.rollback('mf-back');
  expect(await seen('mf-back')).toMatchObject({ version: '2', fallback: { version: '1' } });
  expect((await site.rollback('mf-back', '3')).body.errorCode).toBe('RELEASE-0011');
  expect((await site.rollback('mf-back', '2')).body).toMatchObject({
    live: '1',
    rollbackTarget: null,
  });
  expect((await site.rollback('mf-back')).body.errorCode).toBe('RELEASE-0009');
  expect((await site.promote('mf-back', '4')).body.errorCode).toBe('RELEASE-0007');
  expect(
    (await historyOf('mf-back')).slice(0, 4).map(({ action, version }) => `${action} ${version}`),
  ).toEqual(['rollback 1', 'rollback 2', 'promote 3', 'publish 3']);
});

describe('the gate', () => {
  test('lets a remote be published ahead of the shell, and go live only after it', async () => {
    await site.release('mf-early', '1');
    const { problems } = await site.publish('mf-early', '2', { shared: { [HOST]: '^1.3.0' } });
    expect(problems).toHaveLength(1);
    for (const reply of [
      await site.promote('mf-early', '2'),
      await site.canary('mf-early', '2', 5),
    ]) {
      expect(reply.body).toMatchObject({ errorCode: 'RELEASE-0008', details: { problems } });
    }
    expect(await stateOf('mf-early')).toMatchObject({ live: '1', canary: null });

    await site.release('shell', 's2', { provides: offering({ [HOST]: '1.3.0' }) });
    expect((await site.promote('mf-early', '2')).status).toBe(200);
  });

  test('refuses to roll the shell back under a live remote, but not for a rollback target', async () => {
    expect((await site.rollback('shell')).body.errorCode).toBe('RELEASE-0008');
    await site.release('mf-early', '3');
    expect((await site.promote('shell', 's1')).body.errorCode).toBe('RELEASE-0008');
    expect((await site.rollback('shell')).body.live).toBe('s1');
  });

  test('neither offers nor returns to a rollback target that can no longer run', async () => {
    expect(await seen('mf-early')).toMatchObject({ version: '3', fallback: null });
    expect((await site.rollback('mf-early')).body.errorCode).toBe('RELEASE-0008');
  });
});

describe('promotions at once', () => {
  test('of one name leave the order that the history records', async () => {
    const versions = ['1', '2', '3', '4', '5', '6'];
    for (const version of versions) await site.publish('mf-busy', version);
    await Promise.all(versions.map((version) => site.promote('mf-busy', version)));

    const promotions = (await historyOf('mf-busy')).filter(({ action }) => action === 'promote');
    const walkedBack = [await server.liveVersion('mf-busy')];
    while (walkedBack.length < versions.length)
      walkedBack.push((await site.rollback('mf-busy')).body.live);
    expect(walkedBack).toEqual(promotions.map(({ version }) => version));
  });

  test('of names that claim one path let only one through', async () => {
    const names = ['mf-a', 'mf-b', 'mf-c', 'mf-d'];
    for (const name of names) await site.publish(name, '1', { paths: ['/contested'] });
    const replies = await Promise.all(names.map((name) => site.promote(name, '1')));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  });
});

test('promoting and rolling back during a stream of page loads fails none of them', async () => {
  await site.release('mf-stream', '0');
  let isReleasing = true;
  const loadPages = async () => {
    while (isReleasing) {
      const { version, base } = await seen('mf-stream');
      expect(await server.anonymous.ok(`GET ${base}entry.js`)).toBe(`// mf-stream ${version}`);
    }
  };
  const releaseAll = async () => {
    for (const version of ['1', '2', '3', '4', '5']) {
      await site.release('mf-stream', version);
      expect((await site.rollback('mf-stream')).body.live).toBe('0');
    }
  };
  await Promise.all([loadPages(), loadPages(), releaseAll().finally(() => (isReleasing = false))]);
});

describe('a canary', () => {
  // Fixed visitors make the shares exact, where random ones would make the test flaky.
  const visitors = () =>
    Array.from({ length: 60 }, (_, index) => {
      const visitor = newVisitor(server.url);
      visitor.jar.set('workation_visitor', `visitor-${index}`);
      return visitor;
    });
  const onCanary = async () => {
    const remotes = await Promise.all(visitors().map((visitor) => visitor.remote('mf-bird')));
    return remotes.flatMap(({ version }, index) => (version === '2' ? [index] : []));
  };

  test('needs a live version to stand beside', async () => {
    await site.publish('mf-bird', '1');
    expect((await site.canary('mf-bird', '1', 10)).body.errorCode).toBe('RELEASE-0010');
    await site.promote('mf-bird', '1');
    expect((await site.canary('mf-bird', '1', 10)).body.errorCode).toBe('RELEASE-0010');
    await site.publish('mf-bird', '2');
    expect((await site.canary('mf-bird', '2', 101)).body.message).toMatch(/0부터 100/);
    expect((await newVisitor(server.url).open('/composition')).headers.getSetCookie()).toEqual([]);
  });

  test('reaches its share, and moves nobody back as the share grows', async () => {
    await site.canary('mf-bird', '2', 20);
    const few = await onCanary();
    await site.canary('mf-bird', '2', 70);
    const many = await onCanary();
    expect(Math.abs(few.length / 60 - 0.2)).toBeLessThan(0.12);
    expect(Math.abs(many.length / 60 - 0.7)).toBeLessThan(0.12);
    expect(many).toEqual(expect.arrayContaining(few));
    expect(await server.liveVersion('mf-bird')).toBe('1');
  });

  test('keeps a new visitor on the version of their first page', async () => {
    await site.canary('mf-bird', '2', 50);
    const visitor = newVisitor(server.url);
    const versions = new Set();
    for (let load = 0; load < 15; load++) versions.add((await visitor.remote('mf-bird')).version);
    expect(versions.size).toBe(1);
  });

  test.each([
    ['0 percent', () => site.canary('mf-bird', '2', 0), '1'],
    ['a rollback', () => site.rollback('mf-bird'), '1'],
    ['a promotion', () => site.promote('mf-bird', '2'), '2'],
  ])('falls back to the live version, and ends with %s', async (_, end, live) => {
    await site.canary('mf-bird', '2', 100);
    expect(await seen('mf-bird')).toMatchObject({ version: '2', fallback: { version: '1' } });
    expect((await end()).body).toMatchObject({ live, canary: null });
    expect((await seen('mf-bird')).version).toBe(live);
  });
});

test('another process sees each promotion, and keeps serving it while it cannot read the registry', async () => {
  const { db } = server.services;
  const other = await buildApp({
    ...server.services,
    db: db.withTables(),
    areas: [releasesArea, compositionArea],
  });
  const versionThere = async () =>
    (await other.inject('/composition'))
      .json()
      .remotes.find(({ manifest }) => manifest.name === 'mf-far').version;
  await site.release('mf-far', '1');
  expect(await versionThere()).toBe('1');
  await site.release('mf-far', '2');
  expect(await versionThere()).toBe('2');

  await sql`alter table release_channels rename to away; alter table releases rename to gone`.execute(
    db,
  );
  try {
    expect(await versionThere()).toBe('2');
    expect((await other.inject('/releases.json')).json()['mf-far']).toEqual({ version: '2' });
    expect((await other.inject('/remotes/mf-far/1/entry.js')).body).toBe('// mf-far 1');
  } finally {
    await sql`alter table away rename to release_channels; alter table gone rename to releases`.execute(
      db,
    );
    await other.close();
  }
});
