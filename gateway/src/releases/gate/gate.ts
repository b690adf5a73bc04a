import { Refusal } from '@workation/api/platform';
import { operations } from '@workation/shared/contracts/operations';
import type { Problem } from '@workation/shared/contracts/releases';
import { type Lineup, serving } from '../lineup';
import { SHELL, releaseLabel } from '../stored-release';
import { type Build, missingOperations, takenPaths, unmetModules } from './rules';

const API_OPERATIONS: ReadonlySet<string> = new Set(Object.keys(operations));

/** Whether a remote would run inside `shell`, on this server's API. */
export function canRun(remote: Build, shell: Build): boolean {
  return (
    unmetModules(remote, shell).length + missingOperations(remote, API_OPERATIONS).length === 0
  );
}

function moduleProblems(remote: Build, shell: Build, remedy: string, role = ''): Problem[] {
  const release = releaseLabel(remote) + role;
  return unmetModules(remote, shell).map((cause) => ({ release, cause, remedy }));
}

function remoteProblems(remote: Build, lineup: Lineup): Problem[] {
  const remedy = '이것을 제공하는 셸을 먼저 반영하거나, 운영 중인 셸에 맞춰 다시 빌드해 주세요.';
  return lineup
    .filter(({ name }) => name === SHELL)
    .flatMap(serving)
    .flatMap((shell) => moduleProblems(remote, shell, remedy));
}

function shellProblems(shell: Build, lineup: Lineup): Problem[] {
  const liveShell = lineup.find(({ name }) => name === SHELL)?.live;
  return lineup
    .filter(({ name }) => name !== SHELL)
    .flatMap((slot) => {
      const keepOr = `셸에서 계속 제공하거나, 이것이 필요 없는 ${slot.name} 버전을 먼저`;
      const problems = serving(slot).flatMap((remote) =>
        moduleProblems(remote, shell, `${keepOr} 반영해 주세요.`),
      );
      // A rollback target that cannot run today loses nothing to this shell.
      if (!slot.previous || (liveShell && !canRun(slot.previous, liveShell))) return problems;
      const remedy = `${keepOr} 하나 더 반영해 되돌릴 버전을 바꿔 주세요.`;
      return [...problems, ...moduleProblems(slot.previous, shell, remedy, ' (되돌릴 버전)')];
    });
}

/** Every reason why `build` may not be served beside `lineup`, whichever side would break. */
export function findProblems(build: Build, lineup: Lineup): Problem[] {
  const others = lineup.filter(({ name }) => name !== build.name).flatMap(serving);
  return [
    ...(build.name === SHELL ? shellProblems(build, lineup) : remoteProblems(build, lineup)),
    ...missingOperations(build, API_OPERATIONS),
    ...takenPaths(build, others),
  ];
}

export function passGate(build: Build, lineup: Lineup): void {
  const problems = findProblems(build, lineup);
  if (problems.length === 0) return;
  const message = `${releaseLabel(build)}: 호환성 검사를 통과하지 못해 아무것도 바꾸지 않았습니다.`;
  throw new Refusal('RELEASE-0008', message, { problems });
}
