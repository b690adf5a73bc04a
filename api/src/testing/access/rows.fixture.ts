import { readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { releasesArea } from '@workation/gateway/releases';
import { createTestClient } from '../test-client';
import { TEST_NOW, startTestServer } from '../test-server';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
const RELEASE_TOKEN = 'release-token-of-the-access-table';

/**
 * `member`, `host` and `officer` own what a row arranges. `desk` works at each package of that host,
 * and `partner` at each of their restaurants. The others are strangers to it.
 */
const ROLES = {
  member: 'MEMBER',
  otherMember: 'MEMBER',
  host: 'HOST',
  otherHost: 'HOST',
  operator: 'OPERATOR',
  officer: 'OFFICER',
  otherOfficer: 'OFFICER',
  desk: 'STAFF',
  partner: 'STAFF',
};

export const MEMBERS = Object.keys(ROLES);
export const CALLERS = ['anonymous', ...MEMBERS];

/** `ACCESS_AREA=support` narrows a run to the rows whose file's path holds that word. */
export const { ACCESS_AREA = '' } = process.env;

const files = ['api/src', 'gateway/src']
  .flatMap((folder) =>
    readdirSync(path.join(ROOT, folder), { recursive: true }).map((file) =>
      path.join(folder, file),
    ),
  )
  .filter((file) => path.basename(file) === 'access.fixture.ts' && file.includes(ACCESS_AREA));

/** `[operation, { allow, arrange?, status?, repeats?, stale? }]`, from each area's `access.fixture.ts`. */
export const rows = [];
for (const file of files.sort()) {
  rows.push(...Object.entries((await import(path.join(ROOT, file))).default));
}

export function allowedBy({ allow }) {
  return { anyone: CALLERS, members: MEMBERS }[allow] ?? [allow].flat();
}

export function startServerForRows() {
  return startTestServer({ env: { RELEASE_TOKEN }, extraAreas: [releasesArea] });
}

function giveStaffTheirPosts({ pool }, { host, desk, partner }) {
  return pool.query(
    `insert into package_staff (package_id, business_id, member_id, email, name)
     select id, null, $2::integer, 'desk', '프런트' from packages where host_id = $1
     union all
     select package_id, businesses.id, $3::integer, 'partner', '식당'
     from businesses join packages on packages.id = package_id
     where host_id = $1 and category = 'RESTAURANT'
     on conflict do nothing`,
    [host.id, desk.id, partner.id],
  );
}

/** New people for one row, and a way to arrange its request for one of them. */
export async function castRow(server, row) {
  server.services.clock.moveTo(new Date(TEST_NOW));
  const people = {};
  for (const [name, role] of Object.entries(ROLES)) people[name] = await server.member(role);
  const token = createTestClient(server.url, RELEASE_TOKEN);
  const cast = (name) => ({ server, ...people, actor: people[name] ?? null });
  return {
    cast,
    clients: { ...people, anonymous: server.anonymous, token },
    arrange: async (name) => {
      server.services.clock.moveTo(new Date(TEST_NOW));
      const request = (await row.arrange?.(cast(name))) ?? {};
      await giveStaffTheirPosts(server, people);
      return request;
    },
  };
}
