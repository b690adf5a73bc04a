import type { Problem } from '@workation/shared/contracts/releases';
import { releaseLabel } from '../stored-release';
import { type Build, problem } from './problem';

/** The server answers these itself, so a page there would never show. */
const SERVER_PATHS = [
  '/api/*',
  '/remotes/*',
  '/releases/*',
  '/releases.json',
  '/demo/*',
  '/healthz',
];

const segmentsOf = (pattern: string): string[] => pattern.toLowerCase().split('/').filter(Boolean);

function segmentsOverlap([a, ...restOfA]: string[], [b, ...restOfB]: string[]): boolean {
  if (a === '*' || b === '*') return true;
  if (a === undefined || b === undefined) return a === b;
  return (a === b || a.startsWith(':') || b.startsWith(':')) && segmentsOverlap(restOfA, restOfB);
}

/** Whether some address matches both route patterns. Like the router, it ignores case. */
export function pathsOverlap(a: string, b: string): boolean {
  return segmentsOverlap(segmentsOf(a), segmentsOf(b));
}

export function takenPaths(build: Build, others: Build[]): Problem[] {
  const claims = [
    ...SERVER_PATHS.map((path) => ({ path, owner: undefined })),
    ...others.flatMap((other) =>
      other.manifest.routes.map(({ path }) => ({ path, owner: releaseLabel(other) })),
    ),
  ];
  return build.manifest.routes.flatMap(({ path }) => {
    const claim = claims.find((other) => pathsOverlap(path, other.path));
    if (!claim) return [];
    return problem(
      build,
      [
        `${path} 경로가 ${claim.owner ?? '서버'}의 ${claim.path} 경로와 겹칩니다.`,
        `${path} overlaps ${claim.path} of ${claim.owner ?? 'the server'}.`,
      ],
      [
        'src/routes.tsx에서 다른 경로를 쓰거나, 그 경로를 내놓은 버전을 먼저 반영해 주세요.',
        'Choose another path in src/routes.tsx, or let its owner give it up first.',
      ],
    );
  });
}
