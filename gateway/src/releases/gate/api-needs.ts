import type { Problem } from '@workation/shared/contracts/releases';
import type { ReleaseManifest } from '@workation/shared/release/manifest';
import {
  type ApiOperation,
  currentDocument,
  operationChanges,
  operationsOf,
} from '../../api-shapes';
import { type Build, type Words, problem } from './problem';

const MAX_LISTED = 5;

const DEPLOY_FIRST: Words = [
  '이 호출을 제공하는 API를 먼저 배포해 주세요.',
  'Deploy an API that offers it first.',
];
const DEPLOY_OR_REBUILD: Words = [
  '이 빌드와 같은 계약의 API를 먼저 배포하거나, 운영 중인 API의 계약으로 다시 빌드해 주세요.',
  "Deploy the API that it was built against first, or rebuild it on the live API's contracts.",
];

let live: Map<string, ApiOperation> | undefined;

function judge(operation: string, shape: ApiOperation | undefined): [Words, Words][] {
  const offered = (live ??= operationsOf(currentDocument())).get(operation);
  if (!offered) {
    const cause: Words = [
      `운영 중인 API에 ${operation} 호출이 없습니다.`,
      `The live API lacks ${operation}.`,
    ];
    return [[cause, DEPLOY_FIRST]];
  }
  const changes = [...new Set(shape ? operationChanges(shape, offered) : [])];
  if (changes.length === 0) return [];
  const listed =
    changes.slice(0, MAX_LISTED).join('; ') + (changes.length > MAX_LISTED ? '; …' : '');
  const cause: Words = [
    `운영 중인 API의 ${operation} 형식이 빌드할 때와 다릅니다 (${listed}).`,
    `The live ${operation} differs from the one that it was built against: ${listed}.`,
  ];
  return [[cause, DEPLOY_OR_REBUILD]];
}

/** Each page load asks about its fallbacks, and neither they nor this process's API ever change. */
const verdicts = new WeakMap<ReleaseManifest, [cause: Words, remedy: Words][]>();

/** The operations that this server lacks, or serves in a shape that the build cannot use. */
export function apiProblems(build: Build): Problem[] {
  const { operations, shapes } = build.manifest.needs;
  const verdict =
    verdicts.get(build.manifest) ?? operations.flatMap((name) => judge(name, shapes?.[name]));
  verdicts.set(build.manifest, verdict);
  return verdict.map(([cause, remedy]) => problem(build, cause, remedy));
}
