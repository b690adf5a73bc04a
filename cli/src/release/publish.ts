import { setTimeout as sleep } from 'node:timers/promises';
import { versionOfBuild } from '@workation/gateway/builds';
import { openBuild, packBuild } from './build';
import { describeChannel, describeProblems, describeWarnings } from './describe';
import { ReleaseError } from './release-error';
import { type SiteOptions, connect, siteOrigin } from './site-client';

const POLL_MS = 1000;
const PROBE_TIMEOUT_MS = 5000;

type PublishOptions = SiteOptions & { version?: string };

export async function publish(folder: string, options: PublishOptions): Promise<void> {
  const manifest = await openBuild(folder);
  const params = { name: manifest.name, version: options.version ?? versionOfBuild(manifest) };
  const { files, problems, warnings } = await connect(options).call(
    'PUT /api/releases/{name}/versions/{version}',
    { params },
    await packBuild(folder),
  );
  console.log(`Published ${params.name} ${params.version} (${files} files). It is not live yet.`);
  for (const line of describeWarnings(warnings)) console.error(line);
  if (problems.length === 0) return;
  console.error(
    ['As things stand, the gate will refuse it:', ...describeProblems(problems)].join('\n'),
  );
}

async function waitUntilReady(origin: string, seconds: number): Promise<void> {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(POLL_MS)) {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    if ((await fetch(`${origin}/healthz`, { signal }).catch(() => null))?.ok) return;
  }
  throw new ReleaseError(`${origin} was not ready within ${seconds} s: start the site first.`);
}

/**
 * Publishes and promotes a build under a version named after its content. A build that has been
 * live before is left as it is, so that a restarted deploy job never undoes a rollback.
 */
export async function deploy(
  folder: string,
  options: SiteOptions & { wait?: number },
): Promise<void> {
  const manifest = await openBuild(folder);
  const { name } = manifest;
  const version = versionOfBuild(manifest);
  const site = connect(options);
  if (options.wait) await waitUntilReady(siteOrigin(options), options.wait);

  const { deployables } = await site.call('GET /api/releases', {});
  const deployable = deployables.find((other) => other.name === name);
  const known = deployable?.versions.find((other) => other.version === version);
  if (deployable && known?.wasLive) {
    console.log(
      `${version} was deployed before, so nothing changed. ${describeChannel(deployable)}`,
    );
    return;
  }
  if (!known) await publish(folder, options);
  const request = { params: { name }, body: { version } };
  console.log(describeChannel(await site.call('POST /api/releases/{name}/promote', request)));
}
