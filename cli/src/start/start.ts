import { buildApp } from '@workation/api/app';
import { hasDemoData, seedDemoOnce } from '@workation/api/demo/seed';
import { serveMetrics } from '@workation/api/platform/http/metrics';
import { SetupError } from '@workation/api/platform/setup-error';
import { runSweeps } from '@workation/api/platform/sweeps';
import { readSettings } from '@workation/api/settings/settings';
import { aloneArea } from '@workation/gateway/page/alone-area';
import { installBundledReleases } from '@workation/gateway/releases/install-bundled';
import { openServices } from '../wiring/services';
import { buildOf, bundledBuilds } from './bundled';
import { checkPortIsFree, explainListenFailure } from './port';
import { stopOnSignal } from './stop-on-signal';
import { demoWelcome } from './welcome';

const DEMO_DATA_WARNING =
  'this database began as a demo, whose accounts have a public password: see docs/production.md';

export interface StartOptions {
  bundled: boolean;
  alone?: string;
}

export async function start({ bundled, alone }: StartOptions): Promise<void> {
  const settings = readSettings(process.env);
  const isDemo = settings.WORKATION_MODE === 'demo';
  if (alone && !isDemo) throw new SetupError('--alone is for demo mode: unset WORKATION_MODE.');
  const page = alone ? aloneArea(buildOf(alone)) : undefined;
  await checkPortIsFree(settings);

  const { services, pool, close } = await openServices(settings, page);
  const { log, jobs } = services;
  // One stray rejection is no reason to drop every request in hand.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));

  const app = await buildApp(services);
  serveMetrics(app, services, pool);
  if (isDemo) await seedDemoOnce(services, pool);
  const isSeeded = await hasDemoData(services.db);
  if (isSeeded && !isDemo) log.warn(DEMO_DATA_WARNING);
  if (bundled && !alone) await installBundledReleases(services, bundledBuilds());
  await jobs.everyMinute('sweeps', () => runSweeps(services));
  await app.listen({ host: settings.HOST, port: settings.PORT }).catch((error: unknown) => {
    throw explainListenFailure(error, settings);
  });

  stopOnSignal(log, async () => {
    await app.close();
    await close();
  });
  if (isDemo) console.log(demoWelcome(settings, isSeeded));
}
