import path from 'node:path';
import { apps, remotes, root, run } from '../../scripts/workspace.js';
import { buildChanged } from '../build-changed';
import { describeApp } from '../webpack/describe-app';
import { readDefinition } from '../webpack/read-definition';
import { COMMAND, SITE_URL, watchServer } from './api-server';
import { startDevServer } from './dev-server';

/** A link names the port, so it stays the same from one run to the next. */
const LINKED_PORT = Number(process.env.PORT ?? 4000);

function checkNames(names: string[], known: string[]): void {
  const stranger = names.find((name) => !known.includes(name));
  if (stranger) throw new Error(`There is no ${stranger} here: choose from ${known.join(', ')}.`);
}

async function startLocal(name: string, isWatched = true): Promise<string[]> {
  console.log(`Compiling ${name}`);
  return ['--local', `${name}=${await startDevServer(name, { site: SITE_URL, isWatched })}`];
}

/** One remote on the bench's page, with its own demo API. */
export async function alone(name: string): Promise<void> {
  checkNames([name], remotes);
  await buildChanged([]);
  await watchServer(['--alone', name, ...(await startLocal(name))], path.join(root, name, '.data'));
  console.log(`Watching for changes. Open ${SITE_URL}`);
}

/** The composed site. The other remotes are their ordinary builds, made only if they have changed. */
export async function composed(names: string[]): Promise<void> {
  checkNames(names, apps);
  const watched = names.length > 0 ? names : apps;
  const built = remotes.filter((name) => !watched.includes(name));
  await buildChanged(built);
  const args = built.length > 0 ? [] : ['--no-bundled'];
  // Fast refresh needs the development build of React, and the shell is what brings React.
  for (const name of new Set(['shell', ...watched])) {
    args.push(...(await startLocal(name, watched.includes(name))));
  }
  await watchServer(args, path.join(root, '.cache/development/site'));
  console.log(`Watching for changes. Open ${SITE_URL}`);
}

/** One remote from this machine, inside a demo-mode site that runs elsewhere. */
export async function inside(url: string, names: string[]): Promise<void> {
  const [name] = names;
  if (!name || names.length > 1)
    throw new Error('Name one remote: npm run dev -- mf-qna --url URL');
  if (!URL.canParse(url))
    throw new Error('--url must be an address such as https://demo.example.com.');
  checkNames(names, remotes);
  await buildChanged([]);
  const { routes } = (await readDefinition(describeApp(path.join(root, name), 'development')))
    .declaration;
  const page = routes.find((route) => !/[:*]/.test(route.path))?.path ?? '/';
  // Asked for first, so that a wrong token or site is known before the build.
  const origin = `http://127.0.0.1:${LINKED_PORT}`;
  await run(process.execPath, [
    COMMAND,
    'release',
    'local',
    name,
    origin,
    '--url',
    url,
    '--path',
    page,
  ]);
  await startDevServer(name, { site: new URL(url).origin, port: LINKED_PORT });
  console.log('Watching for changes. Open the link above.');
}
