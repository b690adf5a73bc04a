import type { ChannelState, Problem, ReleaseOverview } from '@workation/shared/contracts/releases';
import { formatInstant } from '@workation/shared/rules/dates';

export function describeProblems(problems: Problem[]): string[] {
  return problems.map(({ release, cause, remedy }) => `- ${release}: ${cause}\n  → ${remedy}`);
}

export function describeChannel({ name, live, canary, rollbackTarget }: ChannelState): string {
  const facts = [
    live ? `${live} is live` : 'nothing is live',
    canary && `${canary.percent}% of visitors get ${canary.version}`,
    !canary && rollbackTarget && `a rollback returns to ${rollbackTarget}`,
  ];
  return `${name}: ${facts.filter(Boolean).join('; ')}.`;
}

function stateOf(version: string, { live, canary, rollbackTarget }: ChannelState): string {
  if (version === live) return 'live';
  if (version === canary?.version) return `canary ${canary.percent}%`;
  return version === rollbackTarget ? 'rollback target' : '-';
}

export function describeVersions(deployables: ReleaseOverview['deployables']): string {
  const heading = ['NAME', 'VERSION', 'STATE', 'PUBLISHED (SEOUL)', 'LOAD FAILURES', 'CRASHES'];
  const rows = deployables.flatMap((deployable) =>
    deployable.versions.map(({ version, publishedAt, loadFailures, crashes }) => [
      deployable.name,
      version,
      stateOf(version, deployable),
      formatInstant(publishedAt),
      String(loadFailures),
      String(crashes),
    ]),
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
