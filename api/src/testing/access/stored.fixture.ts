import { untilSent } from '../../members/phone/phone.fixture';
import { MAIL_QUEUE } from '../../platform';

/** These change with any request, whatever it asks for. */
const BOOKKEEPING = ['rate_limits', 'request_keys'];

/** A checksum of each table, so that a difference names the table, and the count of queued mail. */
export async function readStored(server) {
  const { pool } = server;
  await untilSent(server);
  const { rows: tables } = await pool.query(
    `select tablename from pg_tables where schemaname = 'public' and tablename <> all($1)`,
    [BOOKKEEPING],
  );
  const sums = tables.map(
    ({ tablename }) =>
      `(select md5(string_agg(t::text, '' order by t::text)) from ${tablename} t) as ${tablename}`,
  );
  const mail = `(select count(*) from pgboss.job where name = '${MAIL_QUEUE}') as mail`;
  return (await pool.query(`select ${[...sums, mail].join()}`)).rows[0];
}
