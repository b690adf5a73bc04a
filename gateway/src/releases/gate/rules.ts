import type { Problem } from '@workation/shared/contracts/releases';
import type { ReleaseManifest } from '@workation/shared/release/manifest';
import semver from 'semver';
import { type ReleaseId, releaseLabel } from '../stored-release';
import { pathsOverlap } from './paths';

export interface Build extends ReleaseId {
  manifest: ReleaseManifest;
}

/** The server answers these itself, so a page there would never show. */
const SERVER_PATHS = [
  '/api/*',
  '/remotes/*',
  '/releases/*',
  '/releases.json',
  '/demo/*',
  '/healthz',
];

function describeModule(module: string): string {
  if (module.startsWith('antd/')) return `antd 컴포넌트 ${module}`;
  return module.endsWith('/host') ? `호스트 인터페이스 ${module}` : `공유 라이브러리 ${module}`;
}

/** What `remote` needs and `shell` does not offer, one sentence for each module. */
export function unmetModules(remote: Build, shell: Build): string[] {
  return Object.entries(remote.manifest.needs.shared).flatMap(([module, range]) => {
    const offered = shell.manifest.provides[module]?.version;
    if (offered && semver.satisfies(offered, range)) return [];
    const offer = offered ? `제공하는 버전은 ${offered}입니다` : '제공하는 목록에 없습니다';
    return [
      `${describeModule(module)} ${range} 버전이 필요하지만, ${releaseLabel(shell)}에서 ${offer}.`,
    ];
  });
}

export function missingOperations(build: Build, operations: ReadonlySet<string>): Problem[] {
  return build.manifest.needs.operations
    .filter((operation) => !operations.has(operation))
    .map((operation) => ({
      release: releaseLabel(build),
      cause: `운영 중인 API에 ${operation} 호출이 없습니다.`,
      remedy: '이 호출을 제공하는 API를 먼저 배포해 주세요.',
    }));
}

export function takenPaths(build: Build, others: Build[]): Problem[] {
  const claims = [
    ...SERVER_PATHS.map((path) => ({ path, owner: '서버' })),
    ...others.flatMap((other) =>
      other.manifest.routes.map(({ path }) => ({ path, owner: releaseLabel(other) })),
    ),
  ];
  return build.manifest.routes.flatMap(({ path }) => {
    const claim = claims.find((other) => pathsOverlap(path, other.path));
    if (!claim) return [];
    return {
      release: releaseLabel(build),
      cause: `${path} 경로가 ${claim.owner}의 ${claim.path} 경로와 겹칩니다.`,
      remedy: 'remote.json에서 다른 경로를 쓰거나, 그 경로를 내놓은 버전을 먼저 반영해 주세요.',
    };
  });
}
