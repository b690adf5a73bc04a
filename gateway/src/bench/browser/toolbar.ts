import { BENCH_PATH, type Staged } from '@workation/shared/release/bench';
import { ROLES } from '../roles';
import type { BenchSetup } from '../setup';
import { type Choice, withChoice } from './choice';
import { type Options, element, picker } from './dom';
import { callDemo } from './network';
import { BROWSER_ROLE } from './staging';
import { faultTool, otherPartyTool, scenarioTool, showTime, takeNews, timeTool } from './tools';

const toolbar = element('aside', { className: 'qa-toolbar', ariaLabel: 'QA 도구' });

/** Plain DOM, so that it shares nothing with the remote under test. */
export function showToolbar(
  { name, version, routes, slots, scenarios }: BenchSetup,
  choice: Choice,
): void {
  const go = (address: string | URL, changes: Partial<Choice>): void =>
    location.assign(withChoice(address, { ...choice, ...changes }));
  const places: Options = [
    ['', '이동…'],
    ...routes
      .filter(({ path }) => !/[:*]/.test(path))
      .map(({ path, title }): Options[0] => [path, `${title} (${path})`]),
    ...slots.map((slot): Options[0] => [slot, `확장 (${slot})`]),
  ];

  function changeRole(role: string): void {
    // The same records, as someone else sees them.
    const here = new URL(location.href);
    here.searchParams.delete('start');
    go(here, { role });
  }
  function changeScenario(scenario: string): void {
    const { role = choice.role } = scenarios.find((one) => one.name === scenario) ?? {};
    go('/?start', { scenario, role });
  }

  toolbar.append(
    element(
      'a',
      { href: `${BENCH_PATH}/${name}`, className: 'qa-name' },
      `${name} ${version ?? ''}`,
    ),
    picker('역할', [...ROLES, [BROWSER_ROLE, '이 브라우저의 로그인']], choice.role, changeRole),
    picker(
      '시나리오',
      scenarios.map((one) => [one.name, one.label]),
      choice.scenario,
      changeScenario,
    ),
    picker('화면', places, '', (place) =>
      slots.includes(place) ? go('/', { extension: place }) : go(place, { extension: undefined }),
    ),
    element('a', { href: '/demo/mail', target: '_blank' }, '데모 메일함'),
  );
  document.body.prepend(toolbar);
}

/** The part that needs a staged scenario. */
export async function showTools(setup: BenchSetup, choice: Choice, staged: Staged): Promise<void> {
  const now = new Date((await callDemo<{ now: string }>('GET', '/demo/clock')).now);
  const status = element('p', { ariaLive: 'polite' }, takeNews());
  const context = { setup, choice, staged, status };
  const tools = [
    scenarioTool(context),
    otherPartyTool(context),
    faultTool(context),
    timeTool(context, now),
  ];
  toolbar.append(
    showTime(context, now),
    element(
      'details',
      { open: Boolean(choice.fail ?? choice.hang) },
      element('summary', {}, '도구'),
      element('div', {}, ...tools),
    ),
    status,
  );
}

export function showProblem(message: string): void {
  document.querySelector('main')?.append(element('p', { role: 'alert' }, message));
}
