import Fastify from 'fastify';
import { serveMetrics } from './metrics';

test('each scrape reads the backlog afresh and once, for both of its gauges', async () => {
  let reads = 0;
  const backlog = async () => [
    { queue: 'mail', state: 'created', count: ++reads, dueSeconds: 40 },
    { queue: 'mail', state: 'retry', count: 7, dueSeconds: 900 },
  ];
  const app = Fastify();
  const services = {
    settings: { WORKATION_MODE: 'demo' },
    jobs: { backlog, loops: () => [] },
    areas: [],
  };
  serveMetrics(app, services, { totalCount: 0, idleCount: 0, waitingCount: 0 });

  for (const scrape of [1, 2]) {
    const lines = (await app.inject('/metrics')).body.split('\n');
    expect(lines.filter((line) => line.startsWith('workation_job'))).toEqual([
      `workation_jobs{queue="mail",state="created"} ${scrape}`,
      'workation_jobs{queue="mail",state="retry"} 7',
      'workation_job_wait_seconds{queue="mail"} 40',
    ]);
    expect(reads).toBe(scrape);
  }
});
