import { jest } from '@jest/globals';
import { buildApp } from '@workation/api';
import { startTestServer } from '@workation/api/testing/test-server';
import { releasesArea } from '@workation/gateway/releases';
import { siteAreas } from './areas';
import { loadDemo } from './demo';

const loadsDemo = jest.fn(() => ({}));
jest.unstable_mockModule('@workation/demo', loadsDemo);

test('only demo mode loads the demo', async () => {
  expect(await loadDemo({ WORKATION_MODE: 'production' })).toBeUndefined();
  expect(loadsDemo).not.toHaveBeenCalled();
  expect(await loadDemo({ WORKATION_MODE: 'demo' })).toBeDefined();
  expect(loadsDemo).toHaveBeenCalledTimes(1);
});

test('production has none of the demo routes', async () => {
  const server = await startTestServer({ extraAreas: [releasesArea] });
  try {
    const app = await buildApp({ ...server.services, areas: siteAreas() });
    expect(app.printRoutes()).not.toContain('demo');
    expect(server.app.printRoutes()).toContain('demo');
  } finally {
    await server.stop();
  }
});
