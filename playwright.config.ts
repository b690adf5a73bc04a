import { defineConfig } from '@playwright/test';
import { lightLaunchOptions } from './e2e/support/browser';
import { remotes } from './scripts/workspace.js';

/** `npm test -w` also checks one remote's screens alone. `npm test` checks them all in the site. */
const specsAlone = (remote: string): RegExp[] => [
  new RegExp(`/${remote}/journey\\.spec\\.ts$`),
  ...(remote === process.env.TESTED_APP ? [/\/e2e\/screens\.spec\.ts$/] : []),
];

export default defineConfig({
  testDir: '.',
  outputDir: process.env.TEST_RESULTS ?? 'test-results',
  globalSetup: './e2e/support/seed-once.ts',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: Number(process.env.E2E_WORKERS ?? 2),
  forbidOnly: true,
  reporter: 'list',
  use: {
    launchOptions: lightLaunchOptions,
    // A dialog stands still for a frame before it zooms in, and a click made then is lost.
    contextOptions: { reducedMotion: 'reduce' },
    locale: 'ko-KR',
    timezoneId: 'Asia/Seoul',
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'site', testMatch: [/\/e2e\/.*\.spec\.ts$/, /\/mf-[^/]+\/journey\.spec\.ts$/] },
    ...remotes.map((remote) => ({
      name: `${remote} alone`,
      testMatch: specsAlone(remote),
      use: { alone: remote },
    })),
  ],
});
