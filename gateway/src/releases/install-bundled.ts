import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Services, Trx } from '@workation/api/platform';
import { listBuildFiles, readManifest, versionOfBuild } from '../builds';
import { changeChannels, readChannel, saveChannel, withLive } from './channel';
import { findProblems } from './gate/gate';
import type { Build } from './gate/problem';
import { BUNDLE, isRetired, record } from './history';
import { readLineup } from './lineup';
import { inBatches } from './publish/store-files';
import { registryOf } from './registry';
import { SHELL, findRelease, releaseLabel, releaseRow } from './stored-release';

async function storeBundled(services: Services, distFolder: string): Promise<Build> {
  const { db, clock, files: store } = services;
  const manifest = await readManifest(distFolder);
  const id = { name: manifest.name, version: versionOfBuild(manifest) };
  if (await findRelease(db, id)) return { ...id, manifest };

  // The version names the content, so two processes, or a start that was killed, write the same.
  const folder = `releases/${id.name}/${id.version}/`;
  const files = await listBuildFiles(distFolder);
  await inBatches(files, async (name) =>
    store.put(folder + name, await readFile(path.join(distFolder, name))),
  );
  const release = { ...id, manifest, folder, files: new Set(files) };
  const row = releaseRow(release, BUNDLE.label, clock.now());
  await db
    .insertInto('releases')
    .values(row)
    .onConflict((conflict) => conflict.columns(['name', 'version']).doUpdateSet(row))
    .execute();
  return { ...id, manifest };
}

/** The builds were made together, so the gate judges each only against what stays as it is. */
async function makeLive(services: Services, trx: Trx, builds: Build[]): Promise<void> {
  const lineup = await readLineup(trx);
  const staying = lineup.filter(
    (slot) => slot.pinned || !builds.some(({ name }) => name === slot.name),
  );
  for (const build of builds) {
    const slot = lineup.find(({ name }) => name === build.name);
    if (slot?.live.version === build.version || (await isRetired(trx, build.name))) continue;
    if (slot?.pinned) {
      const chosen = releaseLabel(slot.live);
      services.log.warn(
        `${chosen} was chosen and stays live; the bundled build is ${build.version}`,
      );
      continue;
    }
    const problems = findProblems(build, staying);
    if (problems.length > 0) {
      services.log.warn({ problems }, `the gate holds back the bundled ${releaseLabel(build)}`);
      if (slot) staying.push(slot);
      continue;
    }
    await saveChannel(services, trx, withLive(await readChannel(trx, build.name), build));
    await record(services, trx, BUNDLE, { ...build, action: 'promote' });
  }
}

/**
 * Stores the builds that came with this server and makes them live, except for a name whose
 * version someone has chosen, or that someone has retired.
 */
export async function installBundledReleases(
  services: Services,
  distFolders: readonly string[],
): Promise<void> {
  const builds: Build[] = [];
  for (const folder of distFolders) builds.push(await storeBundled(services, folder));
  // If the shell is held back, the remotes must be judged against the shell that stays.
  builds.sort((a, b) => Number(b.name === SHELL) - Number(a.name === SHELL));
  await changeChannels(services.db, (trx) => makeLive(services, trx, builds));
  await registryOf(services).lineup();
}
