import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { releaseName } from '@workation/shared/contracts/releases';
import { remotes, root, run } from '../../scripts/workspace.js';
import { describeApp, readJson } from '../webpack/describe-app';
import { readDefinition } from '../webpack/read-definition';

const TEMPLATE = path.join(import.meta.dirname, 'template');
const SERVER_PATHS = ['/api', '/remotes', '/releases', '/demo', '/healthz', '/metrics'];
const DEPENDENCIES = ['@tanstack/react-query', 'antd', 'react'];

function edit(file: string, change: (text: string) => string): void {
  writeFileSync(path.join(root, file), change(readFileSync(path.join(root, file), 'utf8')));
}

/** A path named after the remote, unless someone has that one already. */
async function freePath(name: string): Promise<string> {
  const taken = [...SERVER_PATHS];
  for (const app of ['shell', ...remotes]) {
    const { declaration } = await readDefinition(describeApp(path.join(root, app), 'production'));
    taken.push(...declaration.routes.map((route) => route.path));
  }
  const plain = name.replace('mf-', '/');
  return taken.some((other) => `${other}/`.startsWith(`${plain}/`)) ? `/${name}` : plain;
}

function packageJson(name: string): string {
  const versions = readJson<{ devDependencies: Record<string, string> }>(root, 'package.json');
  const pinned = DEPENDENCIES.map((one) => [one, versions.devDependencies[one]]);
  return JSON.stringify({
    ...{ name, version: '1.0.0', private: true, type: 'module' },
    scripts: {
      build: 'webpack',
      alone: `node ../scripts/alone.js ${name}`,
      test: `node ../scripts/test.js ${name}`,
    },
    dependencies: Object.fromEntries([...pinned, ['@workation/shared', '*']].sort()),
  });
}

function copyTemplate(name: string, firstPath: string): void {
  const files = readdirSync(TEMPLATE, { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((one) => one.endsWith('.txt'))) {
    const text = readFileSync(path.join(TEMPLATE, file), 'utf8');
    const target = path.join(root, name, file.replace(/\.txt$/, ''));
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, text.replaceAll('%NAME%', name).replaceAll('%PATH%', firstPath));
  }
  writeFileSync(path.join(root, name, 'package.json'), packageJson(name));
}

/** Makes a remote whose own checks pass. Outside its folder it adds to the lock, Compose and CODEOWNERS. */
export async function newRemote(name: string): Promise<void> {
  if (name === 'shell' || !releaseName.safeParse(name).success) {
    throw new Error('Name it mf- and up to 40 of a-z, 0-9 and -: npm run new-remote -- mf-reviews');
  }
  if (existsSync(path.join(root, name))) throw new Error(`${name} exists: choose another name.`);

  const firstPath = await freePath(name);
  copyTemplate(name, firstPath);
  const job = `  ${name}:\n    <<: *release\n    build: { <<: *release-build, args: { APP: ${name} } }\n`;
  edit('docker-compose.yml', (text) => text.replace(/^volumes:/m, `${job}\n$&`));
  edit('.github/CODEOWNERS', (text) => `${text}/${name}/ @your-org/${name.replace('mf-', '')}\n`);
  await run('npx', ['prettier', '--log-level', 'warn', '--write', name, 'docker-compose.yml']);
  // All that it needs is in the lock already.
  await run('npm', [
    'install',
    '--package-lock-only',
    '--offline',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  ]);
  console.log(`Made ${name}, with a page at ${firstPath}.
  npm run alone -w ${name}   runs it
  npm test -w ${name}        checks it`);
}
