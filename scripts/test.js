// @ts-check
/** Runs `npm test`, `npm test -w <app>`, `npm run drills` and `npm run bench`. */
import { ensureBrowser } from './ensure-browser.js';
import { ensureInstalled, main, run } from './workspace.js';

const [what, ...filters] = process.argv.slice(2);

// The tools make much short-lived garbage, which V8's default young heap collects too often.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;

/** @typedef {(...args: string[]) => Promise<void>} Tool */

/** @type {Tool} */
const node = (...args) => run(process.execPath, args);
/** @type {Tool} */
const jest = (...args) =>
  node(
    '--experimental-vm-modules',
    '--disable-warning=ExperimentalWarning',
    'node_modules/jest/bin/jest.js',
    ...args,
  );
/** @type {Tool} */
const playwright = (...args) => node('node_modules/@playwright/test/cli.js', 'test', ...args);

async function testEverything() {
  await Promise.all([run('npm', ['run', 'lint']), run('npm', ['run', 'types']), ensureBrowser()]);
  await node('scripts/build.js');
  // In turn, since a worker keeps its database only from one server test to the next.
  for (const project of ['server', 'browser']) await jest('--selectProjects', project);
  await playwright();
}

/** @param {string} app */
async function testOneApp(app) {
  const isShell = app === 'shell';
  await Promise.all([run('npx', ['eslint', app]), run('npx', ['prettier', '--check', app])]);
  // The build checks the types. The shell's browser tests need remotes to load.
  await node('scripts/build.js', ...(isShell ? [] : [app]));
  await jest(
    '--selectProjects',
    'browser',
    '--passWithNoTests',
    '--testPathPatterns',
    `/${app}/src/`,
  );
  process.env.TESTED_APP = app;
  if (isShell) await playwright('--project', 'site', 'e2e/(shell/|composition/|screens)');
  else await playwright('--project', `${app} alone`);
}

async function drills() {
  await node('scripts/build.js');
  await playwright('--config', 'drills', ...filters);
}

async function bench() {
  const [only] = filters;
  await node('scripts/build.js');
  for (const config of ['browser', 'inner-loop']) {
    if (!only || only === config) await playwright('--config', `bench/${config}`);
  }
  if (!only || !['browser', 'inner-loop', 'uploads'].includes(only))
    await node('bench/server.js', ...filters);
  if (!only || only === 'uploads') await node('bench/uploads.js');
}

main(async () => {
  await ensureInstalled();
  if (!what) return testEverything();
  await ensureBrowser();
  if (what === '--drills') await drills();
  else if (what === '--bench') await bench();
  else await testOneApp(what);
});
