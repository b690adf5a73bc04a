import { sql } from 'kysely';
import { createTestDatabase } from '../testing/test-database';
import { createDb } from './database';
import { isOutage } from './outage';
import { withPreparedStatements } from './prepared-statements';

let database;
beforeAll(async () => (database = await createTestDatabase()));
afterAll(() => database.drop());

test('only a busy statement is prepared, and it recovers when a column is added', async () => {
  const db = createDb(withPreparedStatements(database.pool));
  const rowsOf = async (query) => (await query.execute(db)).rows;
  const read = () => rowsOf(sql`select * from notes where id = ${1}`);
  const prepared = () => rowsOf(sql`select statement from pg_prepared_statements`);
  await rowsOf(sql`create table notes as select 1 as id`);

  await read();
  expect(await prepared()).toEqual([]);
  for (let use = 0; use < 30; use++) await read();
  expect(await prepared()).toEqual([{ statement: 'select * from notes where id = $1' }]);

  await rowsOf(sql`alter table notes add body text`);
  expect(isOutage(await read().catch((error) => error))).toBe(true);
  for (let use = 0; use < 30; use++) expect(await read()).toEqual([{ id: 1, body: null }]);
});
