import type { Services } from './services';

/** Runs all the work that has fallen due. One sweep's failure does not hold back the others. */
export async function runSweeps(services: Services): Promise<void> {
  const failures: unknown[] = [];
  for (const [name, sweep] of services.areas.flatMap((area) => Object.entries(area.sweeps ?? {}))) {
    await sweep(services).catch((error: unknown) => {
      services.log.error({ err: error, sweep: name }, 'sweep failed');
      failures.push(error);
    });
  }
  if (failures.length > 0) throw new AggregateError(failures, 'A sweep failed');
}
