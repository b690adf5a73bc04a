/** `npm test`: every check. `npm test -w <app>`: that app's jest tests and standalone journey. */
import { ensureBrowser } from './ensure-browser.js';
import { ensureInstalled, main, run } from './workspace.js';

const [app] = process.argv.slice(2);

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
  await Promise.all([run('npm', ['run', 'lint']), run('npm', ['run', 'types'])]);
  await node('scripts/build.js');
  await jest();
  await playwright();
}

async function testOneApp() {
  await jest('--selectProjects', 'browser', '--testPathPatterns', `/${app}/src/`);
  if (app === 'shell') return;
  await node('scripts/build.js', app);
  await playwright('--project', `${app} alone`);
}

main(async () => {
  await ensureInstalled();
  await ensureBrowser();
  await (app ? testOneApp() : testEverything());
});
