/** What the server's folders say about its areas. Nothing here lists them a second time. */
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';

export const SERVER_WORKSPACES = ['api', 'demo', 'gateway', 'cli'];

/** Tests put whole servers together, so no rule about areas binds them. */
export const TEST_CODE = /\.(test|fixture)\.ts$|^api\/src\/testing\//;

const IMPORT = /^(?:import|export)( type)?(?:[^;']* from)? '([^']+)'|\bimport\('([^']+)'\)/gm;

/** For a path from the root: its workspace, and its area unless it lies directly in `src`. */
export function placeOf(file) {
  const [workspace, src, folder, ...inside] = file.split('/');
  if (!SERVER_WORKSPACES.includes(workspace) || src !== 'src') return undefined;
  const area = inside.length > 0 ? `${workspace}/src/${folder}` : undefined;
  return { workspace, area, isDoor: (area ? inside.join('/') : folder) === 'index.ts' };
}

/** The server's source file that `specifier` names, if it names one. */
export function resolveImport(root, importer, specifier) {
  const base = specifier.startsWith('.')
    ? path.posix.join(path.posix.dirname(importer), specifier)
    : specifier.replace(/^@workation\/([^/]+)/, '$1/src');
  const stem = base.replace(/\.[jt]s$/, '');
  return [`${stem}.ts`, path.posix.join(stem, 'index.ts')].find(
    (file) => placeOf(file) && existsSync(path.join(root, file)),
  );
}

export function sourcesIn(root, folder) {
  if (!existsSync(path.join(root, folder))) return [];
  return readdirSync(path.join(root, folder), { recursive: true })
    .map((file) => `${folder}/${file.replaceAll(path.sep, '/')}`)
    .filter((file) => file.endsWith('.ts') && !TEST_CODE.test(file));
}

const parsed = new Map();

/** What a file imports. `isType` marks what is gone at run time. */
export function importsOf(root, file) {
  const absolute = path.join(root, file);
  const { mtimeMs } = statSync(absolute);
  if (parsed.get(absolute)?.mtimeMs !== mtimeMs) {
    const imports = [...readFileSync(absolute, 'utf8').matchAll(IMPORT)].flatMap(
      ([, type, specifier, lazy]) => {
        const target = resolveImport(root, file, specifier ?? lazy);
        return target ? [{ target, isType: Boolean(type) }] : [];
      },
    );
    parsed.set(absolute, { mtimeMs, imports });
  }
  return parsed.get(absolute).imports;
}

/** The API's areas in the order of `apiAreas`, and each table's area by the migration that made it. */
export function readAreas(root) {
  const read = (file) => readFileSync(path.join(root, file), 'utf8');
  const list = read('api/src/areas.ts');
  const order = list
    .match(/apiAreas[^=]*= \[([^\]]*)\]/)[1]
    .match(/\w+/g)
    .map((name) => `api/src/${list.match(`\\b${name}\\b.* from '\\./([^/']+)`)[1]}`);
  const owners = SERVER_WORKSPACES.flatMap((workspace) => sourcesIn(root, `${workspace}/src`))
    .filter((file) => file.includes('/migrations/'))
    .flatMap((file) =>
      [...read(file).matchAll(/create (?:unlogged )?table (?:if not exists )?(\w+)/g)].map(
        ([, table]) => [table, placeOf(file).area],
      ),
    );
  return { root, order, owners: Object.fromEntries(owners) };
}
