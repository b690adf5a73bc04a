import { sql } from 'kysely';
import { createTestDatabase } from '../testing/test-database';
import { createDb } from './database';
import { withNamedStatements } from './named-statements';

let database, db;
beforeAll(async () => {
  database = await createTestDatabase();
  db = createDb(withNamedStatements(database.pool));
});
afterAll(() => database.drop());

const rowsOf = async (query) => (await query.execute(db)).rows;
const prepared = () => rowsOf(sql`select statement from pg_prepared_statements`);

test('a statement is prepared once, and recovers when a column is added', async () => {
  const read = () => rowsOf(sql`select * from notes where id = ${1}`);
  await rowsOf(sql`create table notes as select 1 as id`);
  await read();
  await read();
  expect(await prepared()).toEqual([{ statement: 'select * from notes where id = $1' }]);

  await rowsOf(sql`alter table notes add body text`);
  expect(await read()).toEqual([{ id: 1, body: null }]);
});

test('a transaction that meets a new column runs again, and acts once', async () => {
  await rowsOf(sql`create table tallies as select 1 as id, 0 as count`);
  const countUp = () =>
    db.transaction().execute(async (trx) => {
      await sql`update tallies set count = count + ${1}`.execute(trx);
      return (await sql`select * from tallies where id = ${1}`.execute(trx)).rows;
    });
  await countUp();

  await rowsOf(sql`alter table tallies add note text`);
  expect(await countUp()).toEqual([{ id: 1, count: 2, note: null }]);
});

// The embedded database has one session, and is never given named statements.
const onPostgres = process.env.TEST_DATABASE_URL ? test : test.skip;

onPostgres('ever new statements do not pile up on a connection', async () => {
  for (let n = 0; n < 400; n++) {
    expect(await rowsOf(sql`select ${sql.lit(n)} + ${1} as sum`)).toEqual([{ sum: n + 1 }]);
  }
  expect((await prepared()).length).toBeLessThan(300);
});
