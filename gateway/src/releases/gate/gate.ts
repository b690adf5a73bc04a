import type { Problem } from '@workation/shared/contracts/releases';
import { type Lineup, serving } from '../lineup';
import { refusal } from '../refuse';
import { SHELL, releaseLabel } from '../stored-release';
import { apiProblems } from './api-needs';
import { takenPaths } from './paths';
import { type Build, type Words, problem } from './problem';
import { unmetByShell } from './shell-needs';
import { slotProblems } from './slot-needs';

const AS_ROLLBACK_TARGET: Words = [' (되돌릴 버전)', ' (rollback target)'];

/** Whether a remote would run inside `shell`, on this server's API. */
export function canRun(remote: Build, shell: Build): boolean {
  return unmetByShell(remote, shell).length + apiProblems(remote).length === 0;
}

function problemsUnder(remote: Build, shell: Build, remedy: Words, role?: Words): Problem[] {
  return unmetByShell(remote, shell).map((cause) => problem(remote, cause, remedy, role));
}

function remoteProblems(remote: Build, lineup: Lineup): Problem[] {
  const remedy: Words = [
    '이것을 제공하는 셸을 먼저 반영하거나, 운영 중인 셸에 맞춰 다시 빌드해 주세요.',
    'Promote a shell that offers it first, or rebuild for the live shell.',
  ];
  return lineup
    .filter(({ name }) => name === SHELL)
    .flatMap(serving)
    .flatMap((shell) => problemsUnder(remote, shell, remedy));
}

function shellProblems(shell: Build, lineup: Lineup): Problem[] {
  const liveShell = lineup.find(({ name }) => name === SHELL)?.live;
  return lineup
    .filter(({ name }) => name !== SHELL)
    .flatMap(({ name, previous, ...slot }) => {
      const keepOr = `셸에서 계속 제공하거나, 이것이 필요 없는 ${name} 버전을 먼저`;
      const orPromote = 'Keep offering it, or first promote';
      const problems = serving(slot).flatMap((remote) =>
        problemsUnder(remote, shell, [
          `${keepOr} 반영해 주세요.`,
          `${orPromote} a version of ${name} that does without it.`,
        ]),
      );
      // A rollback target that cannot run today loses nothing to this shell.
      if (!previous || (liveShell && !canRun(previous, liveShell))) return problems;
      const remedy: Words = [
        `${keepOr} 하나 더 반영해 되돌릴 버전을 바꿔 주세요.`,
        `${orPromote} one more version of ${name}, so that its rollback target changes.`,
      ];
      return [...problems, ...problemsUnder(previous, shell, remedy, AS_ROLLBACK_TARGET)];
    });
}

/** Every reason why `build` may not be served beside `lineup`, whichever side would break. */
export function findProblems(build: Build, lineup: Lineup): Problem[] {
  const others = lineup.filter(({ name }) => name !== build.name).flatMap(serving);
  return [
    ...(build.name === SHELL ? shellProblems(build, lineup) : remoteProblems(build, lineup)),
    ...apiProblems(build),
    ...slotProblems(build, others),
    ...takenPaths(build, others),
  ];
}

export function passGate(build: Build, lineup: Lineup): void {
  const problems = findProblems(build, lineup);
  if (problems.length === 0) return;
  throw refusal(
    'RELEASE-0008',
    `${releaseLabel(build)}: 호환성 검사를 통과하지 못해 아무것도 바꾸지 않았습니다.`,
    `The gate refused ${releaseLabel(build)}, and nothing changed.`,
    { problems },
  );
}
