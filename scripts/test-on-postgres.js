/** The server's tests on a real PostgreSQL, which this starts. PGlite accepts SQL that it does not. */
import { startPostgres } from '../drills/support/postgres.js';
import { main, run } from './workspace.js';

main(async () => {
  const postgres = await startPostgres(['-c', 'fsync=off']);
  const env = { ...process.env, TEST_DATABASE_URL: postgres.adminUrl };
  await run('npm', ['run', 'jest', '--', ...process.argv.slice(2), '--selectProjects', 'server'], {
    env,
  }).finally(() => postgres.stop());
});
