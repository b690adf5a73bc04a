import type { ChannelState, Problem, ReleaseOverview } from '@workation/shared/contracts/releases';
import { formatRate } from '@workation/shared/release/rates';

/** Sweden writes times as ISO does. */
const inSeoul = (instant: string): string =>
  new Date(instant).toLocaleString('sv-SE', { timeZone: 'Asia/Seoul' }).slice(0, -':ss'.length);

export function describeProblems(problems: Problem[]): string[] {
  return problems
    .map((problem) => problem.english ?? problem)
    .map(({ release, cause, remedy }) => `- ${release}: ${cause}\n  → ${remedy}`);
}

export function describeWarnings(warnings: Problem[] = []): string[] {
  return warnings.length > 0 ? ['Warning:', ...describeProblems(warnings)] : [];
}

export function describeChannel(channel: ChannelState): string {
  const { name, live, canary, rollbackTarget, warnings } = channel;
  const facts = [
    live ? `${live} is live` : 'nothing is live',
    canary && `${canary.percent}% of visitors get ${canary.version}`,
    !canary && rollbackTarget && `a rollback returns to ${rollbackTarget}`,
  ];
  return [`${name}: ${facts.filter(Boolean).join('; ')}.`, ...describeWarnings(warnings)].join(
    '\n',
  );
}

function stateOf(version: string, { live, canary, rollbackTarget }: ChannelState): string {
  if (version === live) return 'live';
  if (version === canary?.version) return `canary ${canary.percent}%`;
  return version === rollbackTarget ? 'rollback target' : '-';
}

export function describeVersions(deployables: ReleaseOverview['deployables']): string {
  const heading = [
    'NAME',
    'VERSION',
    'STATE',
    'PUBLISHED (SEOUL)',
    'LOAD FAILURES',
    'CRASHES',
    'PAGE LOADS',
    'ERROR RATE',
    'COMMIT',
  ];
  const rows = deployables.flatMap((deployable) =>
    deployable.versions.map(
      ({ version, publishedAt, loadFailures, crashes, uses = 0, errorRate, commit }) => [
        deployable.name,
        version,
        stateOf(version, deployable),
        inSeoul(publishedAt),
        String(loadFailures),
        String(crashes),
        String(uses),
        formatRate(errorRate),
        commit ?? '-',
      ],
    ),
  );
  const table = [heading, ...rows];
  const width = (column: number): number =>
    Math.max(...table.map((row) => row[column]?.length ?? 0));
  return table
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** What browsers have reported about one name's versions, most frequent first. */
export function describeFaults({ versions }: ReleaseOverview['deployables'][number]): string[] {
  return versions.flatMap(({ version, faults = [] }) =>
    faults.map(({ kind, count, message, route, stack }) =>
      [
        `\n${version}: ${kind} × ${count}${route ? ` on ${route}` : ''}: ${message}`,
        ...stack.map((frame) => `    at ${frame}`),
      ].join('\n'),
    ),
  );
}
