/** The bench's page: a plain single-spa host that knows only a remote's `./lifecycles`. */
import { standInForBlockedStorage } from '@workation/shared/client';
import { findRoute } from '@workation/shared/release/routing';
import { type ParcelConfig, mountRootParcel } from 'single-spa';
import type { BenchSetup } from '../setup';
import { keepChoiceInAddress, readChoice } from './choice';
import './host.css';
import { interceptApi, isolateTab } from './network';
import { applyChoice } from './staging';
import { showProblem, showToolbar, showTools } from './toolbar';

interface Container {
  init(shareScope: object): Promise<void>;
  get(module: string): Promise<() => ParcelConfig>;
}

/** Whether a link to the scenario's own page was followed. A reload, or Back, goes on where it was. */
function isStart(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type === 'navigate' && new URLSearchParams(location.search).has('start');
}

async function start(setup: BenchSetup): Promise<void> {
  standInForBlockedStorage();
  const choice = readChoice(setup);
  showToolbar(setup, choice);
  const staged = await applyChoice(setup, choice, isStart() ? 'today' : 'keep');
  const path = staged.path || setup.routes[0]?.path || '/';
  if (isStart() || (location.pathname === '/' && !findRoute(setup.routes, '/'))) {
    history.replaceState(null, '', path);
  }
  keepChoiceInAddress(choice, path);
  interceptApi(setup.operations, choice);
  isolateTab();
  await showTools(setup, choice, staged);

  const container = Reflect.get(window, setup.name.replaceAll('-', '_')) as Container | undefined;
  if (!container) throw new Error('리모트의 진입 파일을 불러오지 못했습니다.');
  await container.init({});
  const lifecycles = (await container.get('./lifecycles'))();
  const props = { domElement: document.querySelector('main')!, extension: choice.extension };
  await mountRootParcel(lifecycles, props).mountPromise;
  document.documentElement.dataset.live = 'true';
}

start(JSON.parse(document.getElementById('setup')!.textContent) as BenchSetup).catch(
  (error: Error) => showProblem(`화면을 열지 못했습니다. ${error.message}`),
);
