import { describeChannel, describeFaults, describeVersions, describeWarnings } from './describe';
import { ReleaseError } from './release-error';
import { type SiteOptions, connect } from './site-client';

export async function promote(name: string, version: string, options: SiteOptions): Promise<void> {
  const request = { params: { name }, body: { version } };
  console.log(
    describeChannel(await connect(options).call('POST /api/releases/{name}/promote', request)),
  );
}

export async function canary(
  name: string,
  version: string,
  share: string,
  options: SiteOptions,
): Promise<void> {
  const request = { params: { name }, body: { version, percent: share.replace(/%$/, '') } };
  console.log(
    describeChannel(await connect(options).call('POST /api/releases/{name}/canary', request)),
  );
}

export async function rollback(
  name: string,
  options: SiteOptions & { from?: string },
): Promise<void> {
  const request = { params: { name }, body: { from: options.from } };
  console.log(
    describeChannel(await connect(options).call('POST /api/releases/{name}/rollback', request)),
  );
}

export async function retire(name: string, options: SiteOptions): Promise<void> {
  await connect(options).call('POST /api/releases/{name}/retire', { params: { name } });
  console.log(`${name} is off the site. Promote one of its versions to bring it back.`);
}

export async function list(
  name: string | undefined,
  options: SiteOptions & { json?: boolean },
): Promise<void> {
  const overview = await connect(options).call('GET /api/releases', {});
  const deployables = overview.deployables.filter((other) => !name || other.name === name);
  if (name && deployables.length === 0)
    throw new ReleaseError(`No version of ${name} is published.`);
  if (options.json) return console.log(JSON.stringify(deployables, null, 2));
  const faults = name ? deployables.flatMap(describeFaults) : [];
  const warnings = describeWarnings(deployables.flatMap((each) => each.warnings ?? []));
  console.log([describeVersions(deployables), ...warnings, ...faults].join('\n'));
}

export async function preview(
  name: string,
  version: string,
  { path, hours, ...options }: SiteOptions & { path?: string; hours?: string },
): Promise<void> {
  const request = { params: { name }, body: { version, path, hours } };
  console.log((await connect(options).call('POST /api/releases/{name}/preview', request)).url);
}

export async function local(
  name: string,
  origin: string,
  { path, hours, ...options }: SiteOptions & { path?: string; hours?: string },
): Promise<void> {
  const request = { params: { name }, body: { origin: origin.replace(/\/$/, ''), path, hours } };
  console.log((await connect(options).call('POST /api/releases/{name}/local', request)).url);
}

export async function prune(
  name: string | undefined,
  { days, dryRun, ...options }: SiteOptions & { days?: string; dryRun?: boolean },
): Promise<void> {
  const { pruned } = await connect(options).call('POST /api/releases/prune', {
    body: { name, days, dryRun },
  });
  const lines = pruned.map((id) => `${dryRun ? 'Would prune' : 'Pruned'} ${id.name} ${id.version}`);
  console.log(lines.join('\n') || 'Nothing to prune.');
}

export async function token(
  name: string,
  options: SiteOptions & { revoke?: boolean },
): Promise<void> {
  const site = connect(options);
  if (options.revoke) {
    await site.call('DELETE /api/releases/{name}/token', { params: { name } });
    console.log(`Revoked the token of ${name}.`);
  } else {
    console.log((await site.call('PUT /api/releases/{name}/token', { params: { name } })).token);
  }
}
