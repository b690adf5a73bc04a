import path from 'node:path';
import { type Services, Refusal } from '@workation/api/platform';
import { releaseName, releaseVersion } from '@workation/shared/contracts/releases';
import { PRIVATE_FOLDER } from '@workation/shared/release/manifest';
import type { FastifyInstance } from 'fastify';
import { registryOf } from './registry';
import type { ReleaseId } from './stored-release';

const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.ico': 'image/x-icon',
};

/** The build writes these beside each file, smallest first. */
const ENCODINGS = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
];

const FILE_HEADERS = {
  'Cache-Control': 'public, max-age=31536000, immutable',
  Vary: 'Accept-Encoding',
  // A single-spa host on another origin may load a remote's lifecycles.
  'Access-Control-Allow-Origin': '*',
  'Cross-Origin-Resource-Policy': 'cross-origin',
};

export function contentTypeOf(file: string): string {
  return CONTENT_TYPES[path.extname(file)] ?? 'application/octet-stream';
}

/** Source maps, wherever a build has put them, and scenarios are for the server alone. */
export function isPublicFile(file: string): boolean {
  const name = path.posix.join('/', file.toLowerCase().replaceAll('\\', '/'));
  return !name.startsWith(`/${PRIVATE_FOLDER}`) && !/\.map(\.|$)/.test(name);
}

function acceptedEncodings(header = ''): string[] {
  return header
    .toLowerCase()
    .split(',')
    .filter((choice) => !/;\s*q=0(\.0*)?\s*$/.test(choice))
    .map((choice) => choice.replace(/;.*/, '').trim());
}

export function fileRoutes(app: FastifyInstance, services: Services): void {
  const registry = registryOf(services);

  app.get('/releases.json', async (_, reply) => {
    const lineup = await registry.lineup();
    reply.header('Cache-Control', 'no-store').header('Access-Control-Allow-Origin', '*');
    return Object.fromEntries(lineup.map(({ name, live }) => [name, { version: live.version }]));
  });

  // One wildcard takes the whole prefix, so that no address under it is answered with the page.
  app.get<{ Params: { '*': string } }>('/remotes/*', async (request, reply) => {
    const [name = '', version = '', ...rest] = request.params['*'].split('/');
    const file = rest.join('/');
    const id: ReleaseId = { name, version };
    const isId = releaseName.safeParse(name).success && releaseVersion.safeParse(version).success;
    const release = isId ? await registry.release(id) : null;
    if (!release?.files.has(file) || !isPublicFile(file)) throw new Refusal('COMMON-0004');

    const accepted = acceptedEncodings(request.headers['accept-encoding']);
    const encoding = ENCODINGS.find(
      (choice) => accepted.includes(choice.name) && release.files.has(file + choice.suffix),
    );
    const stored = await services.files.get(release.folder + file + (encoding?.suffix ?? ''));
    if (!stored) throw new Refusal('COMMON-0004');
    if (encoding) reply.header('Content-Encoding', encoding.name);
    return reply
      .headers({ ...FILE_HEADERS, 'Content-Length': stored.size })
      .type(contentTypeOf(file))
      .send(stored.stream);
  });
}
