import { ROLE_LABELS } from '@workation/shared/rules/roles';
import { type Choice, withChoice } from './choice';
import type { AloneSetup } from './setup';

type Options = [value: string, label: string][];

const ROLES: Options = [
  ['anonymous', '비로그인'],
  ...Object.entries(ROLE_LABELS).map(([role, label]): Options[0] => [role.toLowerCase(), label]),
];

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

const loginMoved = element(
  'span',
  { hidden: true },
  '다른 탭의 로그인을 따르고 있습니다. 새로고침하면 고른 역할로 돌아갑니다.',
);

export function showLoginMoved(): void {
  loginMoved.hidden = false;
}

function picker(label: string, options: Options, chosen: string, go: (value: string) => URL): Node {
  const select = element(
    'select',
    { ariaLabel: label, onchange: () => location.assign(go(select.value)) },
    ...options.map(([value, text]) => new Option(text, value, false, value === chosen)),
  );
  return element('label', {}, label, select);
}

/** Plain DOM, so that it shares nothing with the remote under test. */
export function showToolbar({ name, routes, scenarios }: AloneSetup, choice: Choice): void {
  const pages: Options = routes
    .filter(({ path }) => !/[:*]/.test(path))
    .map(({ path, title }) => [path, `${title} (${path})`]);
  const toolbar = element(
    'aside',
    { className: 'qa-toolbar', ariaLabel: 'QA 도구' },
    element('strong', {}, name),
    picker('역할', ROLES, choice.role, (role) => withChoice('', { ...choice, role })),
    picker(
      '시나리오',
      scenarios.map((scenario) => [scenario.name, scenario.label]),
      choice.scenario,
      (scenario) => withChoice('/?start', { ...choice, scenario }),
    ),
    picker('화면', [['', '이동…'], ...pages], '', (path) => withChoice(path, choice)),
    element('a', { href: '/demo/mail', target: '_blank' }, '데모 메일함'),
    loginMoved,
  );
  document.body.prepend(toolbar);
}

export function showProblem(message: string): void {
  document.querySelector('main')?.append(element('p', { role: 'alert' }, message));
}
