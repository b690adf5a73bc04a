export interface Choice {
  role: string;
  scenario: string;
}

const DEFAULT_CHOICE: Choice = { role: 'member', scenario: 'typical' };
const STORAGE_KEY = 'qaChoice';

/** The choice that this tab last logged in for, if any. */
export function appliedChoice(): Choice | null {
  return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') as Choice | null;
}

export function markApplied(choice: Choice | null): void {
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(choice));
}

/** The address decides. A full page navigation drops its query, and then the tab remembers. */
export function readChoice(): Choice {
  const query = new URLSearchParams(location.search);
  const { role, scenario } = appliedChoice() ?? DEFAULT_CHOICE;
  return { role: query.get('role') ?? role, scenario: query.get('scenario') ?? scenario };
}

export function withChoice(address: string | URL, { role, scenario }: Choice): URL {
  const url = new URL(address, location.href);
  url.searchParams.set('role', role);
  url.searchParams.set('scenario', scenario);
  return url;
}

/** Whatever the remote navigates to, the address stays a link that reproduces the screen. */
export function keepChoiceInAddress(choice: Choice): void {
  for (const method of ['pushState', 'replaceState'] as const) {
    const original = history[method].bind(history);
    history[method] = (state, unused, url) =>
      original(state, unused, withChoice(url ?? '', choice));
  }
  history.replaceState(history.state, '');
}
