import { sql } from 'kysely';
import { createTestDatabase } from '../testing/test-database';
import { createDb } from './database';
import { withNamedStatements } from './named-statements';
import { isOutage } from './outage';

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
  expect(isOutage(await read().catch((error) => error))).toBe(true);
  expect(await read()).toEqual([{ id: 1, body: null }]);
});

// The embedded database has one session, and is never given named statements.
const onPostgres = process.env.TEST_DATABASE_URL ? test : test.skip;

onPostgres('ever new statements do not pile up on a connection', async () => {
  for (let n = 0; n < 400; n++) {
    expect(await rowsOf(sql`select ${sql.lit(n)} + ${1} as sum`)).toEqual([{ sum: n + 1 }]);
  }
  expect((await prepared()).length).toBeLessThan(300);
});
