import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../e2e/support/browser';
import site from '../../playwright.config';

export default defineConfig({
  outputDir: '../../test-results',
  testMatch: '*.bench.ts',
  timeout: 900_000,
  workers: 1,
  reporter: 'list',
  use: { ...site.use, launchOptions, contextOptions: {} },
});
