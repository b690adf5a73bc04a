import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import autocannon from 'autocannon';

const WARM_UP_SECONDS = 10;
const ROUND_SECONDS = 3;
const ROUNDS = 7;
const CONNECTIONS = 16;
const SHARE = 64;
const SAMPLE_INTERVAL_MS = 500;

/** Every connection repeats its share of `requests`, built in advance so that the client is cheap. */
export function repeating(requests) {
  let connected = 0;
  return {
    setupClient(client) {
      const start = (connected++ * SHARE) % requests.length;
      client.setRequests(requests.slice(start, start + SHARE).map((request) => ({ ...request })));
    },
  };
}

/** No request is sent twice. */
export function onceEach(requests) {
  const rest = requests.values();
  return { requests: [{ setupRequest: (base) => ({ ...base, ...rest.next().value }) }] };
}

/** Each call of the result sends requests for a time, and fails unless all succeed. */
export function loadOf(url, plan, connections = CONNECTIONS) {
  return async (duration) => {
    const times = [];
    const shots = autocannon({ url, connections, duration, ...plan });
    shots.on('response', (_client, _status, _bytes, ms) => times.push(ms));
    const { non2xx, errors, duration: seconds } = await shots;
    if (non2xx + errors > 0) throw new Error(`${non2xx + errors} requests to ${url} failed.`);
    times.sort((a, b) => a - b);
    return { perSecond: times.length / seconds, p95: times[Math.floor(times.length * 0.95)] };
  };
}

/**
 * A shared machine's speed drifts, so a load and its baseline take turns. Gives the round with the
 * median ratio, and the lowest and highest ratios.
 */
export async function compare(measure, load, baselineLoad) {
  await baselineLoad(WARM_UP_SECONDS);
  await load(WARM_UP_SECONDS);
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const baseline = (await baselineLoad(ROUND_SECONDS))[measure];
    const figure = (await load(ROUND_SECONDS))[measure];
    rounds.push({ figure, baseline, ratio: figure / baseline });
  }
  rounds.sort((a, b) => a.ratio - b.ratio);
  return { ...rounds[(ROUNDS - 1) / 2], range: [rounds[0].ratio, rounds.at(-1).ratio] };
}

/** Of a server and the processes that it starts, to read a file or to render pages. */
export async function residentMegabytes(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', pid, '--ppid', pid]);
  return Math.round(stdout.split('\n').reduce((sum, line) => sum + Number(line), 0) * 0.001024);
}

/** Samples until the returned function is called, which gives the highest reading. */
export function watchMemory(pid) {
  const readings = [];
  const timer = setInterval(
    () => readings.push(residentMegabytes(pid)),
    SAMPLE_INTERVAL_MS,
  ).unref();
  return async () => {
    clearInterval(timer);
    return Math.max(...(await Promise.all(readings)));
  };
}
