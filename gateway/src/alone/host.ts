/** The standalone page: a plain single-spa host that knows only a remote's `./lifecycles`. */
import {
  clearToken,
  hearOtherTabs,
  standInForBlockedStorage,
  storeToken,
  tellOtherTabs,
} from '@workation/shared/client';
import { findRoute } from '@workation/shared/release/routing';
import { type ParcelConfig, mountRootParcel } from 'single-spa';
import { type Choice, appliedChoice, keepChoiceInAddress, markApplied, readChoice } from './choice';
import './host.css';
import type { AloneSetup } from './setup';
import { showLoginMoved, showProblem, showToolbar } from './toolbar';

interface Container {
  init(shareScope: object): Promise<void>;
  get(module: string): Promise<() => ParcelConfig>;
}

/** Prepares the scenario's data, logs in if the choice is new, and gives the scenario's path. */
async function applyChoice(remote: string, choice: Choice): Promise<string> {
  const logIn = JSON.stringify(appliedChoice()) !== JSON.stringify(choice);
  const response = await fetch('/demo/scenario', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ remote, ...choice, logIn }),
  });
  const reply = (await response.json()) as { path: string; accessToken?: string; message?: string };
  if (!response.ok) throw new Error(reply.message);
  if (logIn) clearToken();
  if (reply.accessToken) storeToken(reply.accessToken);
  if (logIn) tellOtherTabs('changed');
  markApplied(choice);
  return reply.path;
}

/** A header rather than a cookie, so that two tabs can be slow and failing side by side. */
function labelRequests(scenario: string): void {
  const send = window.fetch;
  window.fetch = (address, init) => {
    const headers = new Headers(init?.headers);
    if (String(address).startsWith('/api/')) headers.set('X-Demo-Scenario', scenario);
    return send(address, { ...init, headers });
  };
}

async function start(setup: AloneSetup): Promise<void> {
  standInForBlockedStorage();
  const choice = readChoice();
  showToolbar(setup, choice);
  const path = await applyChoice(setup.name, choice);
  const wantsStart = new URLSearchParams(location.search).has('start');
  if (location.pathname === '/' && (wantsStart || !findRoute(setup.routes, '/'))) {
    history.replaceState(null, '', path || setup.routes[0]?.path);
  }
  hearOtherTabs(() => {
    markApplied(null);
    showLoginMoved();
  });
  keepChoiceInAddress(choice);
  labelRequests(choice.scenario);

  const container = Reflect.get(window, setup.name.replaceAll('-', '_')) as Container;
  await container.init({});
  const lifecycles = (await container.get('./lifecycles'))();
  await mountRootParcel(lifecycles, { domElement: document.querySelector('main')! }).mountPromise;
  document.documentElement.dataset.live = 'true';
}

start(JSON.parse(document.getElementById('setup')!.textContent) as AloneSetup).catch(
  (error: Error) => showProblem(`화면을 열지 못했습니다. ${error.message}`),
);
