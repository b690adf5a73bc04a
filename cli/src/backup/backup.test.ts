import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import {
  createDb,
  createDiskFileStore,
  createLog,
  migrate,
  migrationsOf,
  startJobs,
  unfinishedJobs,
} from '@workation/api/platform';
import { createTestDatabase } from '@workation/api/testing/test-database';
import { siteAreas } from '../wiring';
import { backUp } from './back-up';
import { restore } from './restore';

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
const FIRST_SCHEMA = `
  create table notes (
    id integer generated always as identity primary key, parent integer references notes,
    body text, twice text generated always as (body || body) stored,
    data jsonb, tags text[], bytes bytea, at timestamptz, big bigint);
  insert into notes (body) values ('seeded by the migration');
  create function shout() returns trigger language plpgsql as
    $$ begin new.body = new.body || '!'; return new; end $$;
  create trigger shout before insert on notes for each row execute function shout();`;
const OLD = [{ migrations: { '01': FIRST_SCHEMA } }];
const NEW = [{ migrations: { '01': FIRST_SCHEMA, '02': 'alter table notes rename big to huge' } }];
const NOTES = `select id, parent, body, twice, data::text, tags, encode(bytes, 'hex') as bytes,
  extract(epoch from at)::text as at from notes order by id`;

let folder;
let source;
let target;
const inFolder = (name) => path.join(folder, name);
const rowsOf = async ({ pool }, query) => (await pool.query(query)).rows;
const restoreAs = (areas, name) => restore(target.pool, target.files, areas, inFolder(name));

beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'workation-backup-'));
  source = { ...(await createTestDatabase()), files: createDiskFileStore(inFolder('source')) };
  target = { ...(await createTestDatabase()), files: createDiskFileStore(inFolder('target')) };
  const db = createDb(source.pool);
  await migrate(db, OLD);
  await source.pool.query(String.raw`
    insert into notes (body, data, tags, bytes, at, big) values
      (E'줄\n"바꿈"\\ \u2028🙂', 'null', '{a,"b,c",NULL}', '\x00ff', '2027-03-08 10:00:00.123456+09', 9007199254740993),
      (null, '{"camelCase": ["값"]}', '{}', null, null, null);
    insert into notes (body) select n from generate_series(1, 2500) as n;
    update notes set parent = 2400 where id = 2; delete from notes where id in (1, 2503)`);
  const jobs = await startJobs(source.pool, createLog('error'));
  await jobs.create('mail');
  await jobs.send(db, 'mail', { to: 'waiting@example.com' });
  await jobs.stop();
  await source.files.put('uploads/영수증', Buffer.from('내용'));
  await backUp(source.pool, source.files, inFolder('site.tar.gz'));
});
beforeEach(() =>
  target.pool.query(`drop schema if exists pgboss, public cascade; create schema public`),
);
afterAll(async () => {
  await Promise.all([source.drop(), target.drop()]);
  await rm(folder, { recursive: true });
});

test('a later version restores rows, files and waiting jobs exactly, then migrates', async () => {
  await restoreAs(NEW, 'site.tar.gz');
  expect(await rowsOf(target, NOTES)).toEqual(await rowsOf(source, NOTES));
  expect(await rowsOf(target, 'select max(huge)::text from notes')).toEqual([
    { max: '9007199254740993' },
  ]);
  expect(await text((await target.files.get('uploads/영수증')).stream)).toBe('내용');
  expect(await unfinishedJobs(createDb(target.pool))).toEqual([
    { queue: 'mail', data: { to: 'waiting@example.com' } },
  ]);
  expect(await rowsOf(target, `insert into notes (body) values ('새') returning id, body`)).toEqual(
    [{ id: 2504, body: '새!' }],
  );
  await expect(rowsOf(target, 'update notes set parent = 0')).rejects.toThrow('foreign key');
});

test('a refused or failed restore leaves the database ready for the next', async () => {
  const whole = await readFile(inFolder('site.tar.gz'));
  await writeFile(inFolder('cut.tar.gz'), whole.subarray(0, whole.length / 2));
  const failing = [{ migrations: { '01': FIRST_SCHEMA, '02': 'select 1 / 0' } }];

  await expect(restoreAs(OLD, 'missing.tar.gz')).rejects.toThrow('There is no file');
  await expect(restoreAs(OLD, 'cut.tar.gz')).rejects.toThrow('is damaged');
  await expect(restoreAs([], 'site.tar.gz')).rejects.toThrow('A newer version');
  await expect(restoreAs(failing, 'site.tar.gz')).rejects.toThrow('division by zero');
  await restoreAs(OLD, 'site.tar.gz');
  await expect(restoreAs(OLD, 'site.tar.gz')).rejects.toThrow('not empty');
});

test('a backup overwrites nothing', async () => {
  const again = backUp(source.pool, source.files, inFolder('site.tar.gz'));
  await expect(again).rejects.toThrow('already exists');
});

// Never regenerate a fixture: it stands for the backups that operators already hold.
test('the backup kept from the first release restores into the current schema', async () => {
  const areas = siteAreas();
  await restore(target.pool, target.files, areas, path.join(FIXTURES, 'format-1.tar.gz'));

  expect(await rowsOf(target, 'select name from kysely_migration')).toHaveLength(
    migrationsOf(areas).length,
  );
  const paid = `select email from bookings join members on members.id = member_id
    where bookings.status = '결제완료'`;
  expect(await rowsOf(target, paid)).toEqual([{ email: 'guest@example.com' }]);
  const uploads = await target.files.list('uploads/');
  const contents = uploads.map(async (key) => text((await target.files.get(key)).stream));
  expect(await Promise.all(contents)).toContain('%PDF-1.4 fixture');
});
