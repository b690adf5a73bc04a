import { randomUUID } from 'node:crypto';
import { type Services, type Refusal, isUniqueViolation } from '@workation/api/platform';
import type { Problem } from '@workation/shared/contracts/releases';
import { findProblems } from '../gate/gate';
import { findWarnings } from '../gate/warnings';
import { type Actor, record } from '../history';
import { readLineup } from '../lineup';
import { type ReleaseId, releaseLabel, releaseRow } from '../stored-release';
import { dropStaleCopies, inspectBuild } from './inspect-build';
import { deleteFolder, inBatches } from './store-files';
import { unpack } from './unpack';
import { refusal } from '../refuse';

function alreadyPublished(id: ReleaseId): Refusal {
  const message = `${releaseLabel(id)}: 이미 게시된 버전은 바꿀 수 없습니다. 새 버전 이름으로 게시해 주세요.`;
  return refusal(
    'RELEASE-0003',
    message,
    `${releaseLabel(id)} exists, or once did, and can never change: choose a new version.`,
  );
}

/**
 * Stores a version without serving it to anyone. The gate's findings are only advice here: a
 * team may publish ahead of the shell or API that it waits for.
 */
export async function publish(
  services: Services,
  actor: Actor,
  id: ReleaseId,
  archive: Buffer,
): Promise<{ files: number; problems: Problem[]; warnings: Problem[] }> {
  const { db, clock, files: store } = services;
  const taken = db
    .selectFrom('releases')
    .select('name')
    .where((eb) => eb.and(id));
  if (await taken.executeTakeFirst()) throw alreadyPublished(id);
  const files = await unpack(archive);
  const manifest = inspectBuild(id.name, files);
  await dropStaleCopies(files);

  // Each upload has its own folder, so the loser of a race cannot touch the winner's files.
  const folder = `releases/${id.name}/${randomUUID()}/`;
  const release = { ...id, manifest, folder, files: new Set(files.keys()) };
  try {
    await inBatches([...files], ([name, content]) => store.put(folder + name, content));
  } catch (error) {
    await deleteFolder(store, folder);
    throw error;
  }
  try {
    await db.transaction().execute(async (trx) => {
      await trx
        .insertInto('releases')
        .values(releaseRow(release, actor.label, clock.now()))
        .execute();
      await record(services, trx, actor, { ...id, action: 'publish' });
    });
  } catch (error) {
    // After any other failure the commit may have happened, so the files must stay.
    if (!isUniqueViolation(error)) throw error;
    await deleteFolder(store, folder);
    throw alreadyPublished(id);
  }
  const problems = findProblems(release, await readLineup(db));
  return { files: files.size, problems, warnings: findWarnings(release) };
}
