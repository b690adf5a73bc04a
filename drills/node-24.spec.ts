import { execFileSync, spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { root } from '../scripts/workspace.js';
import { shellEnvironment } from './release/checkout.js';
import { newFolder } from './support/daemon.js';
import { fromCondaForge } from './support/programs.js';

const SUITE_LIMIT_MS = 45 * 60_000;

test('the whole suite passes on Node 24', () => {
  test.setTimeout(SUITE_LIMIT_MS);
  const node = process.version.startsWith('v24.')
    ? process.execPath
    : fromCondaForge('node', 'nodejs=24');
  const env = {
    ...shellEnvironment(),
    PATH: path.dirname(node) + path.delimiter + process.env.PATH,
    TEST_RESULTS: newFolder('results'),
  };
  expect(execFileSync('node', ['--version'], { env, encoding: 'utf8' })).toMatch(/^v24\./);
  expect(spawnSync(node, ['scripts/test.js'], { cwd: root, env, stdio: 'inherit' }).status).toBe(0);
});
