import { createRemoteLoader } from './remote-loader';

const loaded = { Routes: () => null, preload: async () => undefined };
const works = (version) => ({ version, fetch: jest.fn(async () => loaded) });
const fails = (version) => ({ version, fetch: () => Promise.reject(new Error('refused')) });
const takes = (version, ms) => ({
  version,
  fetch: () => new Promise((resolve) => setTimeout(resolve, ms, loaded)),
});

async function stateAfter(ms, sources) {
  const report = jest.fn();
  const loader = createRemoteLoader('mf-test', sources, report);
  void loader.load('/');
  await jest.advanceTimersByTimeAsync(ms);
  return {
    loader,
    ...loader.getState(),
    reported: report.mock.calls.map((call) => call.slice(0, 2)),
  };
}

beforeEach(() => jest.useFakeTimers());

test('a live version that loads leaves its fallback alone', async () => {
  const fallback = works('1');
  expect(await stateAfter(20_000, [works('2'), fallback])).toMatchObject({
    version: '2',
    reported: [],
  });
  expect(fallback.fetch).not.toHaveBeenCalled();
});

test('a refused live version is reported, and its fallback shows at once', async () => {
  expect(await stateAfter(0, [fails('2'), works('1')])).toMatchObject({
    version: '1',
    reported: [['2', 'load']],
  });
});

test('a live version that hangs gives way to its fallback, and does not replace it later', async () => {
  expect(await stateAfter(60_000, [takes('2', 30_000), works('1')])).toMatchObject({
    version: '1',
  });
});

test('when both hang the visitor is told within 10 s, and a late arrival still shows', async () => {
  const { loader, status } = await stateAfter(9000, [takes('2', 12_000), takes('1', 60_000)]);
  expect(status).toBe('failed');
  await jest.advanceTimersByTimeAsync(3000);
  expect(loader.getState()).toMatchObject({ status: 'ready', version: '2' });
});

test('after a crash the next load fetches again', async () => {
  const live = works('2');
  const { loader } = await stateAfter(0, [live]);
  loader.crash(new Error('boom'));
  await jest.advanceTimersByTimeAsync(0);
  expect(loader.getState().status).toBe('failed');
  await loader.load('/');
  expect([loader.getState().status, live.fetch.mock.calls.length]).toEqual(['ready', 2]);
});

test.each([
  ['hangs', () => new Promise(() => undefined), 4100],
  ['is refused', () => Promise.reject(new Error('refused')), 0],
])('a page of a loaded version that %s comes from the fallback', async (_, fetchPage, ms) => {
  const preload = async (pathname) => (pathname === '/' ? undefined : fetchPage());
  const live = { version: '2', fetch: async () => ({ ...loaded, preload }) };
  const { loader } = await stateAfter(0, [live, works('1')]);
  loader.visit('/second');
  await jest.advanceTimersByTimeAsync(ms);
  expect(loader.getState()).toMatchObject({ status: 'ready', version: '1' });
});

test.each([
  ['falls back where the screen was untouched', '/', works('1'), { status: 'ready', version: '1' }],
  ['stays failed where it was not', undefined, works('1'), { status: 'failed' }],
  [
    'does not fall back to a version without the page',
    '/',
    { ...works('1'), lacks: () => true },
    { status: 'failed' },
  ],
])('a crash %s', async (_, fallBackAt, previous, expected) => {
  const { loader } = await stateAfter(0, [works('2'), previous]);
  loader.crash(new Error('boom'), fallBackAt);
  await jest.advanceTimersByTimeAsync(0);
  expect(loader.getState()).toMatchObject(expected);
});

test('when the fallback crashes too, nothing goes round again', async () => {
  const { loader } = await stateAfter(0, [works('2'), works('1')]);
  for (const message of ['first', 'second']) {
    loader.crash(new Error(message), '/');
    await jest.advanceTimersByTimeAsync(0);
  }
  expect(loader.getState().status).toBe('failed');
});

test('after falling back, a page that only the live version has comes from that', async () => {
  const previous = { ...works('1'), lacks: (path) => path === '/new' };
  const { loader } = await stateAfter(0, [works('2'), previous]);
  loader.crash(new Error('boom'), '/');
  await jest.advanceTimersByTimeAsync(0);
  loader.visit('/new');
  await jest.advanceTimersByTimeAsync(0);
  expect(loader.getState()).toMatchObject({ status: 'ready', version: '2' });
});
