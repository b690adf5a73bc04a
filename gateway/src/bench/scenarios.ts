import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Services } from '@workation/api/platform';
import { PRIVATE_FOLDER, SCENARIOS_FILE } from '@workation/shared/release/manifest';
import type { Script } from '@workation/shared/scenarios/protocol';
import type { BenchBuild, Shelf } from './shelf';

/** This code runs bundled, and the build puts the bench's own files beside it. */
export const OWN_FOLDER = fileURLToPath(new URL('bench', import.meta.url));

const SEED_ONLY: Script = { list: [{ name: 'typical', label: '기본' }], code: null };

/** A version that brought no scenarios borrows the newest version's, or else those this server came with. */
export async function scenariosOn(
  shelf: Shelf,
  services: Services,
  name: string,
  wanted: BenchBuild | null,
): Promise<Script> {
  let build = wanted;
  if (!build?.manifest.scenarios) {
    const { versions = [] } = (await shelf.list(services)).find((one) => one.name === name) ?? {};
    const builds = await Promise.all(
      versions.map((one) => shelf.find(services, name, one.version)),
    );
    build = builds.find((one) => one?.manifest.scenarios) ?? null;
  }
  if (build?.manifest.scenarios) {
    return { list: build.manifest.scenarios, code: await build.read(SCENARIOS_FILE) };
  }
  return readFile(path.join(OWN_FOLDER, PRIVATE_FOLDER, `${name}.json`), 'utf8').then(
    (json) => JSON.parse(json) as Script,
    () => SEED_ONLY,
  );
}
