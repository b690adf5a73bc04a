import { buildApp } from '@workation/api';
import {
  SetupError,
  hasDemoData,
  readSettings,
  runSweeps,
  serveMetrics,
} from '@workation/api/platform';
import { createBench } from '@workation/gateway/bench';
import { installBundledReleases } from '@workation/gateway/releases';
import { loadDemo, openServices } from '../wiring';
import { buildOf, bundledBuilds } from './bundled';
import { checkPortIsFree, explainListenFailure } from './port';
import { stopOnSignal } from './stop-on-signal';

const DEMO_DATA_WARNING =
  'this database began as a demo, whose accounts have a public password: see docs/production.md';

export interface StartOptions {
  bundled: boolean;
  alone?: string;
  /** Development servers, by name. */
  local?: Record<string, string>;
}

export async function start({ bundled, alone, local }: StartOptions): Promise<void> {
  const settings = readSettings(process.env);
  const demo = await loadDemo(settings);
  if (alone && !demo) throw new SetupError('--alone is for demo mode: unset WORKATION_MODE.');
  if (local && !demo) throw new SetupError('--local is for demo mode: unset WORKATION_MODE.');
  const bench =
    demo &&
    createBench({
      conditions: demo.conditions,
      locals: local ?? {},
      alone: alone ? { name: alone, folder: () => buildOf(alone) } : undefined,
    });
  await checkPortIsFree(settings);

  const { services, pool, patientPool, close } = await openServices(settings, bench);
  const { log, jobs } = services;
  // One stray rejection is no reason to drop every request in hand.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));

  const app = await buildApp(services);
  serveMetrics(app, services, pool);
  await demo?.seedDemoOnce(services, patientPool);
  const isSeeded = await hasDemoData(services.db);
  if (isSeeded && !demo) log.warn(DEMO_DATA_WARNING);
  if (bundled && !alone) await installBundledReleases(services, bundledBuilds());
  const sweep = (): Promise<void> => runSweeps(services);
  await jobs.everyMinute('sweeps', demo ? () => demo.betweenScenarios(sweep) : sweep);
  await app.listen({ host: settings.HOST, port: settings.PORT }).catch((error: unknown) => {
    throw explainListenFailure(error, settings);
  });

  stopOnSignal(log, async () => {
    await app.close();
    await close();
  });
  if (demo) console.log(demo.demoWelcome(settings, isSeeded));
}
