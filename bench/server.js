import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { daemon, freePort, newFolder } from '../drills/support/daemon.js';
import { SHUT_DOWN, startPostgres } from '../drills/support/postgres.js';
import { createServer } from '../drills/support/workation.js';
import { BOOKINGS_PER_PACKAGE } from './server/data.js';
import { load, residentMegabytes, watchMemory } from './server/load.js';
import { bookingRequests, inboxRequests, listRequests, searchRequests } from './server/requests.js';
import { send, startMailServer, startSite } from './server/site.js';

const PACKAGES = 10_000;
/** Few enough that a reply's time is its own, and not that of a queue. */
const LATENCY_CONNECTIONS = 2;
const REST_MS = 20_000;
const READS = {
  search: searchRequests,
  'booking list': listRequests,
  'staff inbox': inboxRequests,
};

const whole = (number) => Math.round(number).toLocaleString('en');

function report(measure, figure, baseline, target, isMet) {
  const cells = [measure.padEnd(26), figure.padEnd(20), baseline.padEnd(26), target.padEnd(16)];
  console.log(`${cells.join('')}${isMet ? 'met' : 'MISSED'}`);
}

async function measureBareRoute(body) {
  const PORT = await freePort();
  const url = `http://127.0.0.1:${PORT}`;
  const bare = daemon({
    command: process.execPath,
    args: [path.join(import.meta.dirname, 'server/bare-route.js')],
    options: { env: { PORT, BODY: body } },
    isReady: () => send(url, { path: '/' }),
  });
  await bare.start();
  const { perSecond } = await load(url, [{ path: '/' }]);
  const megabytes = await residentMegabytes(bare.pid());
  await bare.stop();
  return { perSecond, megabytes };
}

async function compareSizes(site, tenth) {
  for (const [name, requestsFor] of Object.entries(READS)) {
    const small = (await load(tenth.url, requestsFor(tenth), LATENCY_CONNECTIONS)).p95;
    const large = (await load(site.url, requestsFor(site), LATENCY_CONNECTIONS)).p95;
    const figure = `${large.toFixed(1)} ms, ${(large / small).toFixed(2)}x`;
    report(
      `p95 of ${name}`,
      figure,
      `a tenth: ${small.toFixed(1)} ms`,
      'at most 2x',
      large <= 2 * small,
    );
  }
}

async function compareThroughput(site) {
  const bare = await measureBareRoute(await send(site.url, searchRequests()[0]));
  const peakMemory = watchMemory(site.pid());
  for (const [name, requests, target] of [
    ['Search with dates', searchRequests(), 10],
    ['Creating bookings', bookingRequests(site), 4],
  ]) {
    const { perSecond } = await load(site.url, requests);
    const percent = (100 * perSecond) / bare.perSecond;
    const figure = `${whole(perSecond)}/s, ${percent.toFixed(1)}%`;
    report(
      name,
      figure,
      `bare route: ${whole(bare.perSecond)}/s`,
      `at least ${target}%`,
      percent >= target,
    );
  }
  const peak = await peakMemory();
  const baseline = `bare route: ${whole(bare.megabytes)} MB`;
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
const tenth = await startSite(postgres, mail, PACKAGES / 10);
const site = await startSite(postgres, mail, PACKAGES);
await compareSizes(site, tenth);
await tenth.stop();
await compareThroughput(site);
await site.stop();
mail.stop();
await postgres.stop(SHUT_DOWN);
await measureDemoAtRest();
