import { startSite } from './site';

/** Creating and seeding a database is most of a site's start, so every site copies this one. */
export default async function seedOnce() {
  if (process.env.TEST_DATABASE_URL) return undefined;
  const site = await startSite({ args: ['--no-bundled'] });
  await site.halt('SIGTERM');
  process.env.SEEDED_DATA = site.settings.DATA_DIR;
  return site.stop;
}
