import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { daemon, freePort, newFolder } from '../drills/support/daemon.js';
import { SHUT_DOWN, startPostgres } from '../drills/support/postgres.js';
import { createServer } from '../drills/support/workation.js';
import { BOOKINGS_PER_PACKAGE } from './server/data.js';
import {
  compare,
  loadOf,
  onceEach,
  repeating,
  residentMegabytes,
  watchMemory,
} from './server/load.js';
import { withProgrammes } from './server/programmes.js';
import { measureRendering } from './server/rendering.js';
import { report } from './server/report.js';
import {
  bookingRequests,
  deskRequests,
  flexibleSearchRequests,
  inboxRequests,
  listRequests,
  netSearchRequests,
  searchRequests,
  sortedSearchRequests,
} from './server/requests.js';
import { send, startMailServer, startSite } from './server/site.js';

const PACKAGES = 10_000;
/** Few enough that a reply's time is its own, and not that of a queue. */
const LATENCY_CONNECTIONS = 2;
const REST_MS = 20_000;
const READS = {
  search: () => searchRequests(),
  'booking list': listRequests,
  'staff inbox': inboxRequests,
  'desk search': deskRequests,
};

const whole = (number) => Math.round(number).toLocaleString('en');

async function startBareRoute(body) {
  const PORT = await freePort();
  const url = `http://127.0.0.1:${PORT}`;
  const bare = daemon({
    command: process.execPath,
    args: [path.join(import.meta.dirname, 'server/bare-route.js')],
    options: { env: { PORT, BODY: body } },
    isReady: () => send(url, { path: '/' }),
  });
  await bare.start();
  return { ...bare, url };
}

/** Each of the two is a site and the requests to send it. */
async function compareLatency(name, pair, baselineName, limit) {
  const loads = pair.map(([{ url }, requests]) =>
    loadOf(url, repeating(requests), LATENCY_CONNECTIONS),
  );
  const { figure, baseline, ratio, range } = await compare('p95', ...loads);
  const [middle, low, high] = [ratio, ...range].map((times) => times.toFixed(2));
  report(
    `p95 of ${name}`,
    `${figure.toFixed(1)} ms, ${middle}x (${low}-${high})`,
    `${baselineName}: ${baseline.toFixed(1)} ms`,
    `at most ${limit}x`,
    ratio <= limit,
  );
}

async function compareSizes(site, tenth) {
  for (const [name, requestsFor] of Object.entries(READS)) {
    const pair = [site, tenth].map((one) => [one, requestsFor(one)]);
    await compareLatency(name, pair, 'a tenth', 2);
  }
}

async function compareSorts(site) {
  for (const [name, requests, limit] of [
    ['the price sort', sortedSearchRequests(), 25],
    ['the net sort', netSearchRequests(), 25],
    ['flexible dates', flexibleSearchRequests(), 100],
  ]) {
    const pair = [requests, searchRequests()].map((each) => [site, each]);
    await compareLatency(name, pair, 'unsorted', limit);
  }
}

async function compareThroughput(site) {
  const bare = await startBareRoute(await send(site.url, searchRequests()[0]));
  async function bareLoad(seconds) {
    // The site would go on sending the bookings' mail, and slow the baseline.
    process.kill(site.pid(), 'SIGSTOP');
    const result = await loadOf(bare.url, repeating([{ path: '/' }]))(seconds);
    process.kill(site.pid(), 'SIGCONT');
    return result;
  }
  const peakMemory = watchMemory(site.pid());
  for (const [name, plan, target] of [
    ['Search with dates', repeating(searchRequests()), 6],
    ['Creating bookings', onceEach(bookingRequests(site).slice(1)), 1.5],
  ]) {
    const loads = [loadOf(site.url, plan), bareLoad];
    const { figure, baseline, ratio, range } = await compare('perSecond', ...loads);
    const [middle, low, high] = [ratio, ...range].map((share) => (100 * share).toFixed(1));
    report(
      name,
      `${whole(figure)}/s, ${middle}% (${low}-${high})`,
      `bare route: ${whole(baseline)}/s`,
      `at least ${target}%`,
      100 * ratio >= target,
    );
  }
  const peak = await peakMemory();
  const baseline = `bare route: ${whole(await residentMegabytes(bare.pid()))} MB`;
  await bare.stop();
  report('Memory under that load', `${whole(peak)} MB`, baseline, 'at most 250 MB', peak <= 250);
}

async function measureDemoAtRest() {
  const demo = await createServer({ DATA_DIR: newFolder('demo') });
  await demo.start();
  const started = await residentMegabytes(demo.pid());
  await sleep(REST_MS);
  const rested = await residentMegabytes(demo.pid());
  await demo.stop();
  const baseline = `first start: ${whole(started)} MB`;
  report(
    'Memory of a demo at rest',
    `${whole(rested)} MB`,
    baseline,
    'at most 600 MB',
    rested <= 600,
  );
}

console.log(
  `Server, with ${whole(PACKAGES)} packages and ${whole(PACKAGES * BOOKINGS_PER_PACKAGE)} bookings`,
);
const postgres = await startPostgres();
const mail = await startMailServer();
const [only = 'server'] = process.argv.slice(2);
const site = await startSite(postgres, mail, PACKAGES);
if (only !== 'rendering') await withProgrammes(site.databaseUrl, () => compareSorts(site));
if (only === 'server') {
  const tenth = await startSite(postgres, mail, PACKAGES / 10);
  await compareSizes(site, tenth);
  await tenth.stop();
  await compareThroughput(site);
}
await site.stop();
if (only !== 'price-sort') await measureRendering(site);
mail.stop();
await postgres.stop(SHUT_DOWN);
if (only !== 'price-sort') await measureDemoAtRest();
