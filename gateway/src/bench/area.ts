import { type Area, Refusal, type Services, createDiskFileStore } from '@workation/api/platform';
import { BENCH_PATH } from '@workation/shared/release/bench';
import type { ScenarioDeclaration } from '@workation/shared/release/manifest';
import type { Script } from '@workation/shared/scenarios/protocol';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { escapeHtml, htmlDocument, jsonScript, pageArea, refreshScripts, sendPage } from '../page';
import { contentTypeOf, isPublicFile } from '../releases';
import { BENCH_HEAD, type Entry, writeCatalogue } from './catalogue-page';
import { RETURN_SCRIPT } from './return-script';
import { OWN_FOLDER, scenariosOn } from './scenarios';
import type { BenchSetup } from './setup';
import { FOLDER_BASE, type Shelf, folderShelf, localShelf, publishedShelf } from './shelf';

const WELCOME =
  '게시된 버전을 셸 없이 하나씩 실행합니다. 링크를 공유하면 누구나 같은 버전, 역할, 시나리오로 엽니다.';
const NOTHING = '게시된 리모트가 없습니다. workation release publish로 먼저 게시해 주세요.';
const missing = (wanted: string): string =>
  `${wanted}: 게시되지 않았거나 정리된 버전입니다. 모든 영역에서 다른 버전을 골라 주세요.`;

export interface BenchOptions {
  /** The scenarios that every remote has. */
  conditions: ScenarioDeclaration[];
  /** Development servers, by name. */
  locals: Record<string, string>;
  /** Serves only this remote, at every address: from its development server, or else `folder()`. */
  alone?: { name: string; folder(): string };
}

export interface Bench {
  /** Takes the place of the page's area. */
  area: Area;
  findScript(services: Services, remote: string, version?: string): Promise<Script>;
}

function serveFolder(app: FastifyInstance, prefix: string, folder: string): void {
  const files = createDiskFileStore(folder);
  app.get<{ Params: { '*': string } }>(`${prefix}*`, async ({ params: { '*': name } }, reply) => {
    const file = isPublicFile(name) && (await files.get(name).catch(() => null));
    if (!file) throw new Refusal('COMMON-0004');
    return reply.type(contentTypeOf(name)).send(file.stream);
  });
}

/** Demo mode's pages: the site, and any version of one remote in a plain single-spa host. */
export function createBench({ conditions, locals, alone }: BenchOptions): Bench {
  const origin = alone && locals[alone.name];
  const folder = origin ? undefined : alone?.folder();
  let shelf: Shelf = publishedShelf;
  if (alone && origin) shelf = localShelf(alone.name, origin);
  if (alone && folder) shelf = folderShelf(alone.name, folder);

  async function entryOf(
    services: Services,
    name: string,
    version?: string,
  ): Promise<Omit<Entry, 'versions'> | null> {
    const build = await shelf.find(services, name, version);
    if (!build) return null;
    const { list } = await scenariosOn(shelf, services, name, build);
    return {
      name,
      build,
      scenarios: [...list, ...conditions.map(({ name, label }) => ({ name, label }))],
    };
  }

  function sendMissing(services: Services, reply: FastifyReply, wanted: string): FastifyReply {
    return sendPage(services, reply.code(404), writeCatalogue([], missing(wanted)));
  }

  async function sendHost(services: Services, reply: FastifyReply, wanted: string): Promise<void> {
    const [name = '', version] = wanted.split('@');
    const entry = await entryOf(services, name, version);
    if (!entry) return sendMissing(services, reply, wanted);
    const { build, scenarios } = entry;
    const { routes, extensions = [], needs, entry: script } = build.manifest;
    const slots = extensions.map(({ slot }) => slot);
    const setup: BenchSetup = {
      name,
      version: build.version,
      routes,
      slots,
      operations: needs.operations,
      scenarios,
    };
    const origins = origin ? [origin] : [];
    const head = [
      `<title>${escapeHtml(name)}</title>`,
      ...BENCH_HEAD,
      ...refreshScripts(origins),
      `<script defer src="${escapeHtml(build.base + script)}"></script>`,
      `<script defer src="${BENCH_PATH}/files/host.js"></script>`,
    ];
    const body = ['<main></main>', jsonScript('setup', setup)];
    return sendPage(services, reply, htmlDocument(head, body), { locals: origins });
  }

  function serveCatalogue(app: FastifyInstance, services: Services): void {
    type Params = { name?: string; version?: string };
    for (const path of [BENCH_PATH, `${BENCH_PATH}/:name/:version?`]) {
      app.get<{ Params: Params }>(path, async ({ params: { name, version } }, reply) => {
        const entries: Entry[] = [];
        for (const listing of await shelf.list(services)) {
          const isWanted = !name || listing.name === name;
          const entry = isWanted && (await entryOf(services, listing.name, version));
          if (entry) entries.push({ ...listing, ...entry });
        }
        if (name && entries.length === 0)
          return sendMissing(services, reply, `${name} ${version ?? ''}`);
        return sendPage(
          services,
          reply,
          writeCatalogue(entries, entries.length > 0 ? WELCOME : NOTHING),
        );
      });
    }
  }

  const page = pageArea({
    locals,
    script: RETURN_SCRIPT,
    divert(services, { query }, reply) {
      const wanted = alone?.name ?? (query as { bench?: unknown }).bench;
      return typeof wanted === 'string' ? sendHost(services, reply, wanted) : undefined;
    },
  });

  return {
    findScript: async (services, remote, version) =>
      scenariosOn(shelf, services, remote, await shelf.find(services, remote, version)),
    area: {
      ...page,
      plainRoutes(app, services) {
        serveFolder(app, `${BENCH_PATH}/files/`, OWN_FOLDER);
        if (folder) serveFolder(app, FOLDER_BASE, folder);
        serveCatalogue(app, services);
        return page.plainRoutes?.(app, services);
      },
    },
  };
}
