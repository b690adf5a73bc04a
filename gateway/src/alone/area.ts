import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Area, Refusal, createDiskFileStore } from '@workation/api/platform';
import type { ReleaseManifest } from '@workation/shared/release/manifest';
import type { FastifyInstance } from 'fastify';
import { escapeHtml, htmlDocument, jsonScript, sendPage } from '../page';
import { contentTypeOf } from '../releases';
import type { AloneSetup } from './setup';

/** This code runs bundled, and the build puts the standalone host beside it. */
const HOST_FOLDER = fileURLToPath(new URL('alone', import.meta.url));

function serveFolder(app: FastifyInstance, prefix: string, folder: string): void {
  const files = createDiskFileStore(folder);
  app.get<{ Params: { '*': string } }>(`${prefix}*`, async ({ params }, reply) => {
    const file = await files.get(params['*']).catch(() => null);
    if (!file) throw new Refusal('COMMON-0004');
    return reply.type(contentTypeOf(params['*'])).send(file.stream);
  });
}

/** One remote, straight from its build folder, in a plain single-spa host with QA's toolbar. */
export function aloneArea(
  distFolder: string,
  scenariosOf: (remote: string) => AloneSetup['scenarios'],
): Area {
  return {
    name: 'alone',
    plainRoutes(app, services) {
      serveFolder(app, '/alone/remote/', distFolder);
      serveFolder(app, '/alone/host/', HOST_FOLDER);

      app.get('/*', async (_, reply) => {
        const json = await readFile(path.join(distFolder, 'release.json'), 'utf8');
        const { name, entry, routes } = JSON.parse(json) as ReleaseManifest;
        const scenarios = scenariosOf(name).map(({ name, label }) => ({ name, label }));
        const setup: AloneSetup = { name, routes, scenarios };
        const head = [
          `<title>${escapeHtml(name)}</title>`,
          '<link rel="icon" href="data:,">',
          '<link rel="stylesheet" href="/alone/host/host.css">',
          '<link rel="stylesheet" href="/alone/host/font/font.css">',
          `<script defer src="/alone/remote/${escapeHtml(entry)}"></script>`,
          '<script defer src="/alone/host/host.js"></script>',
        ];
        const body = ['<main></main>', jsonScript('setup', setup)];
        return sendPage(services, reply, htmlDocument(head, body));
      });
    },
  };
}
