/** Runs `npm test`, `npm test -w <app>`, `npm run drills` and `npm run bench`. */
import { ensureBrowser } from './ensure-browser.js';
import { ensureInstalled, main, run } from './workspace.js';

const [what, ...filters] = process.argv.slice(2);

// The tools make much short-lived garbage, which V8's default young heap collects too often.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;

const node = (...args) => run(process.execPath, args);
const jest = (...args) =>
  node(
    '--experimental-vm-modules',
    '--disable-warning=ExperimentalWarning',
    'node_modules/jest/bin/jest.js',
    ...args,
  );
const playwright = (...args) => node('node_modules/@playwright/test/cli.js', 'test', ...args);

async function testEverything() {
  await Promise.all([run('npm', ['run', 'lint']), run('npm', ['run', 'types']), ensureBrowser()]);
  await node('scripts/build.js');
  // In turn, since a worker keeps its database only from one server test to the next.
  for (const project of ['server', 'browser']) await jest('--selectProjects', project);
  await playwright();
}

async function testOneApp(app) {
  await jest('--selectProjects', 'browser', '--testPathPatterns', `/${app}/src/`);
  if (app === 'shell') return;
  await node('scripts/build.js', app);
  await playwright('--project', `${app} alone`);
}

async function drills() {
  await node('scripts/build.js');
  await playwright('--config', 'drills', ...filters);
}

async function bench() {
  const [only] = filters;
  await node('scripts/build.js');
  if (!only || only === 'browser') await playwright('--config', 'bench/browser');
  if (!['browser', 'uploads'].includes(only)) await node('bench/server.js', ...filters);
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
