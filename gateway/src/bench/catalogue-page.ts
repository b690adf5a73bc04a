import { BENCH_PATH } from '@workation/shared/release/bench';
import type { ScenarioDeclaration } from '@workation/shared/release/manifest';
import { formatInstant } from '@workation/shared/rules/dates';
import { escapeHtml, htmlDocument } from '../page';
import { ROLES, roleFor } from './roles';
import type { BenchBuild, Listing } from './shelf';

export interface Entry extends Listing {
  build: BenchBuild;
  scenarios: ScenarioDeclaration[];
}

export const BENCH_HEAD = [
  '<link rel="icon" href="data:,">',
  `<link rel="stylesheet" href="${BENCH_PATH}/files/host.css">`,
  `<link rel="stylesheet" href="${BENCH_PATH}/files/font/font.css">`,
];

const link = (href: string, text: string): string =>
  `<a href="${escapeHtml(href)}">${escapeHtml(text)}</a>`;
const small = (text: string): string => ` <small>${escapeHtml(text)}</small>`;

function list(title: string, items: string[]): string {
  if (items.length === 0) return '';
  return `<div><h3>${title}</h3><ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul></div>`;
}

function select(name: string, label: string, options: string[][], chosen: string): string {
  const option = ([value = '', text = '']: string[]): string =>
    `<option value="${escapeHtml(value)}"${value === chosen ? ' selected' : ''}>${escapeHtml(text)}</option>`;
  return `<label>${label}<select name="${name}">${options.map(option).join('')}</select></label>`;
}

function describeEntry({ name, versions, build, scenarios }: Entry): string {
  const { routes, extensions = [] } = build.manifest;
  const pinned: Record<string, string> = build.version ? { bench: `${name}@${build.version}` } : {};
  const address = (path: string, query: Record<string, string>): string =>
    `${path}?${new URLSearchParams({ ...pinned, role: 'member', scenario: 'typical', ...query })}`;

  const form = [
    ...Object.entries({ ...pinned, start: '' }).map(
      ([field, value]) => `<input type="hidden" name="${field}" value="${escapeHtml(value)}">`,
    ),
    select('role', '역할', ROLES, 'member'),
    select(
      'scenario',
      '시나리오',
      scenarios.map((one) => [one.name, one.label]),
      'typical',
    ),
    '<button>열기</button>',
  ];
  const lists = [
    list(
      '버전',
      versions.map(({ version, state, publishedAt, commit }) => {
        const page = `${BENCH_PATH}/${name}/${encodeURIComponent(version)}`;
        const facts = [state, formatInstant(publishedAt), commit].filter(Boolean).join(' · ');
        return (
          (version === build.version ? `<b>${escapeHtml(version)}</b>` : link(page, version)) +
          small(facts)
        );
      }),
    ),
    list(
      '시나리오',
      scenarios.map(
        ({ name: scenario, label, role = 'member' }) =>
          link(address('/', { role, scenario, start: '' }), label) + small(scenario),
      ),
    ),
    list(
      '화면',
      routes.map(({ path, title, access }) => {
        // A page that shows one record is reached through a scenario.
        const text = /[:*]/.test(path)
          ? escapeHtml(title)
          : link(address(path, { role: roleFor(access) }), title);
        return text + small(path);
      }),
    ),
    list(
      '확장',
      extensions.map(({ slot }) => link(address('/', { extension: slot }), slot)),
    ),
  ];
  const title = escapeHtml(name) + small(build.version ?? '');
  return `<section aria-label="${escapeHtml(name)}"><h2>${title}</h2><form action="/">${form.join('')}</form><div class="lists">${lists.join('')}</div></section>`;
}

/** The bench's front page. It is plain links, each of which fixes a version, a role and a scenario. */
export function writeCatalogue(entries: Entry[], note: string): string {
  const body = [
    '<main class="qa-catalogue"><h1>검수 벤치</h1>',
    `<p>${escapeHtml(note)}</p>`,
    `<nav aria-label="바로 가기">${link(BENCH_PATH, '모든 영역')}${link('/', '사이트로')}${link('/demo/mail', '데모 메일함')}</nav>`,
    ...entries.map(describeEntry),
    '</main>',
  ];
  return htmlDocument(['<title>검수 벤치 | 워케이션</title>', ...BENCH_HEAD], body);
}
