import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { createTestClient } from '@workation/api/testing/test-client';
import { startTestServer } from '@workation/api/testing/test-server';
import { Header } from 'tar';
import { pageArea } from '../page';
import { releasesArea } from './area';
import { liveReleases } from './live-releases';

export const SITE_TOKEN = 'the-release-token-of-this-test-site';
export const HOST = '@workation/shared/host';
const TAR_BLOCK = 512;

export const offering = (versions) =>
  Object.fromEntries(
    Object.entries(versions).map(([module, version]) => [module, { version, files: [] }]),
  );

/** The files of a small build. `shared`, `operations` and `paths` fill its manifest. */
export function sampleBuild(
  name,
  { script = 'void 0', shared = {}, operations = [], paths, ...rest } = {},
) {
  const isShell = name === 'shell';
  const manifest = {
    name,
    entry: 'entry.js',
    routes: (paths ?? (isShell ? [] : [`/${name}`])).map((path) => ({
      path,
      access: 'public',
      title: name,
    })),
    menus: [],
    files: ['entry.js'],
    routeFiles: {},
    screens: {},
    needs: { shared, operations },
    provides: isShell
      ? offering({ [HOST]: '1.2.0', react: '19.3.1', 'antd/es/table': '6.7.4' })
      : {},
    ...rest,
  };
  const build = createHash('sha256')
    .update(JSON.stringify([manifest, script]))
    .digest('hex');
  return { 'release.json': JSON.stringify({ ...manifest, build }), 'entry.js': script };
}

export async function writeBuild(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), content);
  }
  return folder;
}

/** Written header by header, since a packer would tidy the names that some tests need. */
export function archiveOf(files, ...extraEntries) {
  const blocks = [...Object.entries(files), ...extraEntries].flatMap(([path, content, fields]) => {
    const body = Buffer.from(content);
    const header = Buffer.alloc(TAR_BLOCK);
    new Header({ path, type: 'File', size: body.length, ...fields }).encode(header);
    return [header, body, Buffer.alloc((TAR_BLOCK - (body.length % TAR_BLOCK)) % TAR_BLOCK)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * TAR_BLOCK)]), { level: 1 });
}

/** The release calls, as the holder of `token` makes them. */
export function releaseClient(url, token) {
  const client = createTestClient(url, token);
  const post = (action, name, body) =>
    client.call(`POST /api/releases/{name}/${action}`, { params: { name }, body });

  const upload = (name, version, content) =>
    client.call('PUT /api/releases/{name}/versions/{version}', {
      params: { name, version },
      rawBody: { type: 'application/gzip', content },
    });

  async function publish(name, version, options) {
    const script = `// ${name} ${version}`;
    const reply = await upload(name, version, archiveOf(sampleBuild(name, { script, ...options })));
    if (reply.status !== 200) throw new Error(JSON.stringify(reply.body));
    return reply.body;
  }

  return {
    ...client,
    upload,
    publish,
    promote: (name, version) => post('promote', name, { version }),
    canary: (name, version, percent) => post('canary', name, { version, percent }),
    rollback: (name, from) => post('rollback', name, { from }),
    preview: (name, version, options) => post('preview', name, { version, ...options }),
    async release(name, version, options) {
      await publish(name, version, options);
      await client.ok('POST /api/releases/{name}/promote', { params: { name }, body: { version } });
    },
  };
}

/** Shows what the page would be composed of. */
export const compositionArea = {
  name: 'composition',
  plainRoutes: (app, services) =>
    void app.get('/composition', (request, reply) => liveReleases(services, request, reply)),
};

/** A browser, as far as the gateway can tell: it keeps its cookies. */
export function newVisitor(url) {
  const jar = new Map();
  async function open(address) {
    const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(new URL(address, url), {
      headers: { cookie },
      redirect: 'manual',
    });
    for (const line of response.headers.getSetCookie()) jar.set(...line.split(';')[0].split('='));
    return response;
  }
  const page = async () => (await open('/composition')).json();
  const remote = async (name) =>
    (await page()).remotes.find(({ manifest }) => manifest.name === name);
  return { open, page, remote, jar };
}

export async function startReleaseServer() {
  const server = await startTestServer({
    env: { RELEASE_TOKEN: SITE_TOKEN },
    extraAreas: [releasesArea, compositionArea, pageArea()],
  });
  return {
    ...server,
    site: releaseClient(server.url, SITE_TOKEN),
    liveVersion: async (name) => (await server.anonymous.ok('GET /releases.json'))[name]?.version,
  };
}
