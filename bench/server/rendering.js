import { createServer } from '../../drills/support/workation.js';
import { loadOf, repeating, watchMemory } from './load.js';
import { report } from './report.js';
import { pageRequests, searchRequests } from './requests.js';

const SECONDS = 40;
const LIMIT_MEGABYTES = 350;

async function peakUnder(server, plan) {
  const peakMemory = watchMemory(server.pid());
  const { perSecond, p95 } = await loadOf(server.url, plan)(SECONDS);
  return { megabytes: await peakMemory(), perSecond, p95 };
}

/** A new process on the site's database, with the apps released. It answers searches, then pages. */
export async function measureRendering(site) {
  const server = await createServer(site.settings);
  await server.start();
  const searching = await peakUnder(server, repeating(searchRequests()));

  // A page that is left to the browser costs no memory, and would flatter the figure.
  const pages = { all: 0, rendered: 0 };
  function verifyBody(html) {
    pages.all += 1;
    if (html.includes('<script id="served"')) pages.rendered += 1;
    return true;
  }
  const { megabytes, perSecond, p95 } = await peakUnder(server, {
    ...repeating(pageRequests(site)),
    verifyBody,
  });
  await server.stop();

  report(
    'Memory with rendering',
    `${megabytes} MB`,
    `searches alone: ${searching.megabytes} MB`,
    `at most ${LIMIT_MEGABYTES} MB`,
    megabytes <= LIMIT_MEGABYTES,
  );
  const rate = `${Math.round(perSecond)} a second, p95 ${Math.round(p95)} ms`;
  console.log(`  ${pages.rendered} of ${pages.all} pages were rendered: ${rate}`);
}
