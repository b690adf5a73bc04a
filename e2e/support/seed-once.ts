import { startSite } from './site';

/** Filling a new data folder is most of a site's start, so every site copies this one. */
export default async function seedOnce() {
  if (process.env.TEST_DATABASE_URL) return undefined;
  const site = await startSite();
  await site.halt('SIGTERM');
  process.env.SEEDED_DATA = site.settings.DATA_DIR;
  return site.stop;
}
