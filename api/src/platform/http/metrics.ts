import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type pg from 'pg';
import { Gauge, Histogram, Registry, collectDefaultMetrics } from 'prom-client';
import type { Jobs } from '../jobs';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { routeOf } from './request-log';

const DURATION_BUCKETS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10];
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

function watchDatabase(registry: Registry, pool: pg.Pool): void {
  new Gauge({
    name: 'workation_database_connections',
    help: 'Connections of this process, and the queries waiting for one',
    labelNames: ['state'],
    registers: [registry],
    collect() {
      this.set({ state: 'busy' }, pool.totalCount - pool.idleCount);
      this.set({ state: 'idle' }, pool.idleCount);
      this.set({ state: 'waiting' }, pool.waitingCount);
    },
  });
}

function watchJobs(registry: Registry, { jobs }: Services): void {
  const gauge = (
    name: string,
    help: string,
    labelNames: string[],
    fill: (gauge: Gauge) => unknown,
  ) =>
    new Gauge({
      ...{ name, help, labelNames, registers: [registry] },
      async collect() {
        this.reset();
        await fill(this);
      },
    });
  // A scrape collects its gauges together, so they share one query.
  let asking: ReturnType<Jobs['backlog']> | undefined;
  const backlog = () =>
    (asking ??= jobs
      .backlog()
      .catch(() => [])
      .finally(() => (asking = undefined)));

  gauge(
    'workation_jobs',
    'Unfinished and failed jobs of the whole site; absent while the database is down',
    ['queue', 'state'],
    async (counts) => {
      for (const { queue, state, count } of await backlog()) counts.set({ queue, state }, count);
    },
  );
  gauge(
    'workation_job_wait_seconds',
    'How long the oldest job that no process has taken has been due',
    ['queue'],
    async (waits) => {
      const untaken = (await backlog()).filter(({ state }) => state === 'created');
      for (const { queue, dueSeconds } of untaken) waits.set({ queue }, dueSeconds);
    },
  );
  gauge(
    'workation_loop_stalled',
    "1 while the turns of one of this process's background loops hang or fail",
    ['loop'],
    (stalls) => {
      for (const { name, isStalled } of jobs.loops()) stalls.set({ loop: name }, Number(isStalled));
    },
  );
}

function watchAreas(registry: Registry, services: Services): void {
  const gauges = services.areas.flatMap((area) => Object.entries(area.gauges ?? {}));
  for (const [name, { read, ...described }] of gauges) {
    new Gauge({
      ...{ name, ...described, registers: [registry] },
      async collect() {
        // The other metrics matter most when the database is down.
        const values = await read(services).catch(() => []);
        this.reset();
        for (const [labels, value] of values) this.set(labels, value);
      },
    });
  }
}

/** Prometheus metrics. Production serves them only to the holder of `METRICS_TOKEN`. */
export function serveMetrics(app: FastifyInstance, services: Services, pool: pg.Pool): void {
  const { METRICS_TOKEN, WORKATION_MODE } = services.settings;
  if (!METRICS_TOKEN && WORKATION_MODE === 'production') return;

  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  watchDatabase(registry, pool);
  watchJobs(registry, services);
  watchAreas(registry, services);
  const durations = new Histogram({
    name: 'workation_http_request_duration_seconds',
    help: 'Time to answer, by route pattern',
    labelNames: ['method', 'route', 'status'],
    buckets: DURATION_BUCKETS,
    registers: [registry],
  });

  app.addHook('onResponse', (request, reply, done) => {
    const labels = { method: request.method, route: routeOf(request), status: reply.statusCode };
    durations.observe(labels, reply.elapsedTime / 1000);
    done();
  });

  app.get('/metrics', { logLevel: 'warn' }, async ({ headers }, reply) => {
    const given = digest(headers.authorization ?? '');
    if (METRICS_TOKEN && !timingSafeEqual(given, digest(`Bearer ${METRICS_TOKEN}`))) {
      throw new Refusal('COMMON-0003');
    }
    reply.header('Cache-Control', 'no-store').type(registry.contentType);
    return registry.metrics();
  });
}
