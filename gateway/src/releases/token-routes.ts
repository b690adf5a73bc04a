import type { Router, Services } from '@workation/api/platform';
import { versionOfBuild } from '../builds';
import { findProblems } from './gate/gate';
import { findWarnings } from './gate/warnings';
import { readLineup, serving } from './lineup';
import { readOverview } from './overview';
import { createLocalLink, createPreviewLink } from './preview';
import { prune } from './prune';
import { parseManifest } from './publish/manifest-schema';
import { publish } from './publish/publish';
import { readUpload } from './publish/read-upload';
import { promote, retire, rollBack, setCanary } from './rollout';
import { releaseLabel } from './stored-release';
import { authorise, identify, issueToken, revokeToken } from './tokens';

/** What `workation release` calls. */
export function tokenRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/releases', async ({ request }) => {
    await identify(services, request);
    return readOverview(db);
  });

  router.handle('POST /api/releases/check', async ({ request, body }) => {
    await identify(services, request);
    const manifest = parseManifest(body.manifest);
    const build = { name: manifest.name, version: versionOfBuild(manifest), manifest };
    return { problems: findProblems(build, await readLineup(db)), warnings: findWarnings(build) };
  });

  router.handle('GET /api/releases/needs', async ({ request }) => {
    await identify(services, request);
    return (await readLineup(db))
      .flatMap((slot) => [...serving(slot), ...(slot.previous ? [slot.previous] : [])])
      .map((build) => ({
        release: releaseLabel(build),
        operations: build.manifest.needs.operations,
      }));
  });

  router.handle('PUT /api/releases/{name}/versions/{version}', async ({ request, params }) => {
    const actor = await authorise(services, request, params.name);
    return publish(services, actor, params, await readUpload(request.raw));
  });

  router.handle('POST /api/releases/{name}/promote', async ({ request, params, body, once }) =>
    promote(
      services,
      { actor: await authorise(services, request, params.name), once },
      { ...params, ...body },
    ),
  );

  router.handle('POST /api/releases/{name}/canary', async ({ request, params, body, once }) =>
    setCanary(
      services,
      { actor: await authorise(services, request, params.name), once },
      { ...params, ...body },
    ),
  );

  router.handle('POST /api/releases/{name}/rollback', async ({ request, params, body, once }) =>
    rollBack(
      services,
      { actor: await authorise(services, request, params.name), once },
      { ...params, ...body },
    ),
  );

  router.handle('POST /api/releases/{name}/retire', async ({ request, params, body, once }) =>
    retire(
      services,
      { actor: await authorise(services, request, params.name), once },
      { ...params, ...body },
    ),
  );

  router.handle('POST /api/releases/{name}/local', async ({ request, params, body }) => {
    await authorise(services, request, params.name);
    return createLocalLink(services, { ...params, ...body });
  });

  router.handle('POST /api/releases/{name}/preview', async ({ request, params, body }) => {
    await authorise(services, request, params.name);
    return createPreviewLink(services, { ...params, ...body });
  });

  router.handle('POST /api/releases/prune', async ({ request, body }) => ({
    pruned: await prune(services, await authorise(services, request, body.name), body),
  }));

  router.handle('PUT /api/releases/{name}/token', async ({ request, params }) => {
    await authorise(services, request);
    return { token: await issueToken(services, params.name) };
  });

  router.handle('DELETE /api/releases/{name}/token', async ({ request, params }) => {
    await authorise(services, request);
    await revokeToken(services, params.name);
    return { message: '배포 토큰을 폐기했습니다.' };
  });
}
