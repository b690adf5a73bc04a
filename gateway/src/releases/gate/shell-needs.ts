import semver from 'semver';
import { releaseLabel } from '../stored-release';
import type { Build, Words } from './problem';

const COLOURS =
  'brand brand-dark brand-soft accent text text-muted line line-strong surface canvas success success-soft danger danger-soft warning warning-soft info info-soft neutral-soft';
const OTHERS = 'font radius radius-large shadow shadow-large header-height page-width gutter';

/** A build whose manifest names no variables has these, if it is a shell, and else may use any. */
export const FIRST_THEME = [
  ...COLOURS.split(' ').map((name) => `--color-${name}`),
  ...OTHERS.split(' ').map((name) => `--${name}`),
];

function describeModule(module: string): string {
  if (module.startsWith('antd/')) return `antd 컴포넌트 ${module}`;
  return module.endsWith('/host') ? `호스트 인터페이스 ${module}` : `공유 라이브러리 ${module}`;
}

function unmetModules(remote: Build, shell: Build): Words[] {
  return Object.entries(remote.manifest.needs.shared).flatMap(([module, range]): Words[] => {
    const offered = shell.manifest.provides[module]?.version;
    if (offered && semver.satisfies(offered, range)) return [];
    const offer = offered ? `제공하는 버전은 ${offered}입니다` : '제공하는 목록에 없습니다';
    return [
      [
        `${describeModule(module)} ${range} 버전이 필요하지만, ${releaseLabel(shell)}에서 ${offer}.`,
        `It needs ${module} ${range}, but ${releaseLabel(shell)} offers ${offered ?? 'none'}.`,
      ],
    ];
  });
}

function unmetVariables(remote: Build, shell: Build): Words[] {
  const { theme: offered = FIRST_THEME } = shell.manifest;
  const { theme: needed = FIRST_THEME } = remote.manifest.needs;
  const missing = needed.filter((name) => !offered.includes(name)).join(', ');
  if (!missing) return [];
  return [
    [
      `${missing} 테마 변수가 필요하지만, ${releaseLabel(shell)}에 없습니다.`,
      `It uses the theme variable ${missing}, which ${releaseLabel(shell)} does not define.`,
    ],
  ];
}

/** What `remote` needs and `shell` does not offer. */
export function unmetByShell(remote: Build, shell: Build): Words[] {
  return [...unmetModules(remote, shell), ...unmetVariables(remote, shell)];
}
