import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import autocannon from 'autocannon';

const SECONDS = Number(process.env.BENCH_SECONDS ?? 8);
const WARM_UP_SECONDS = SECONDS / 2;
const CONNECTIONS = 16;
const SAMPLE_INTERVAL_MS = 500;

/** Sends `requests` in turn after a warm-up, and fails unless every reply is a success. */
export async function load(url, requests, connections = CONNECTIONS) {
  let sent = 1;
  const setupRequest = (base) => ({ ...base, ...requests[sent++ % requests.length] });
  // Building each request costs the client time, which would hold the bare route back.
  const plan = requests.length === 1 ? requests : [{ setupRequest }];
  const run = async (duration) => {
    const times = [];
    const shots = autocannon({ url, connections, duration, requests: plan });
    shots.on('response', (_client, _status, _bytes, ms) => times.push(ms));
    const { non2xx, errors, duration: seconds } = await shots;
    if (non2xx + errors > 0) throw new Error(`${non2xx + errors} of ${requests[0].path} failed.`);
    times.sort((a, b) => a - b);
    return { perSecond: times.length / seconds, p95: times[Math.floor(times.length * 0.95)] };
  };
  await run(WARM_UP_SECONDS);
  return run(SECONDS);
}

export async function residentMegabytes(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return (Number(stdout) * 1024) / 1e6;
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
