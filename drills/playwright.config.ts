import { defineConfig } from '@playwright/test';
import journeys from '../playwright.config';

export default defineConfig({
  outputDir: process.env.TEST_RESULTS ?? '../test-results/drills',
  timeout: 10 * 60_000,
  expect: { timeout: 60_000 },
  // Each drill runs several servers of its own.
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  use: journeys.use,
});
