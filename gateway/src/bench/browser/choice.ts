import { type BenchSetup, RETURN_KEY } from '../setup';

/** What the address says, so that a link reproduces the screen. */
export type Choice = {
  /** `name@version`. */
  bench?: string;
  role: string;
  scenario: string;
  /** The slot of an extension to show in place of the pages. */
  extension?: string;
  /** The operation that fails, and the one that never answers. */
  fail?: string;
  hang?: string;
  /** Another version, whose scenarios to use. */
  scenariosOf?: string;
};

const FIELDS = ['bench', 'role', 'scenario', 'extension', 'fail', 'hang', 'scenariosOf'] as const;

function setChoice(query: URLSearchParams, choice: Choice): URLSearchParams {
  for (const field of FIELDS) {
    const value = choice[field];
    if (value) query.set(field, value);
    else query.delete(field);
  }
  return query;
}

/** The address decides. A full page navigation drops its query, and then the tab remembers. */
export function readChoice({ name, version, scenarios }: BenchSetup): Choice {
  const query = new URLSearchParams(location.search);
  const remembered = new URLSearchParams(sessionStorage.getItem(RETURN_KEY) ?? '');
  const source = query.has('scenario') || query.has('bench') ? query : remembered;
  const given = (field: string): string | undefined =>
    query.get(field) ?? source.get(field) ?? undefined;
  const scenario = given('scenario') ?? 'typical';
  return {
    ...Object.fromEntries(FIELDS.map((field) => [field, given(field)])),
    bench: version ? `${name}@${version}` : undefined,
    role: given('role') ?? scenarios.find((one) => one.name === scenario)?.role ?? 'member',
    scenario,
  };
}

export function withChoice(address: string | URL, choice: Choice): URL {
  const url = new URL(address, location.href);
  setChoice(url.searchParams, choice);
  return url;
}

/**
 * Whatever the remote navigates to, the address keeps the choice. On the scenario's own page it
 * also says `start`, which leads to that day's records when the link is opened on another.
 */
export function keepChoiceInAddress(choice: Choice, startPath: string): void {
  const start = withChoice(startPath || '/', choice).href;
  for (const method of ['pushState', 'replaceState'] as const) {
    const original = history[method].bind(history);
    history[method] = (state, unused, address) => {
      const url = withChoice(address ?? '', choice);
      url.searchParams.delete('start');
      if (url.href === start) url.searchParams.set('start', '');
      original(state, unused, url);
    };
  }
  history.replaceState(history.state, '');
  // On leaving, since a logout empties the storage.
  addEventListener('pagehide', () =>
    sessionStorage.setItem(RETURN_KEY, String(setChoice(new URLSearchParams(), choice))),
  );
}
