import type { SiteGauge } from '@workation/api/platform';
import { errorRate } from './uses';

function gauge(
  help: string,
  valueOf: (row: { uses: number; failed: number }) => number,
): SiteGauge {
  return {
    help,
    labelNames: ['name', 'version'],
    async read({ db }) {
      const rows = await db
        .selectFrom('releaseUses')
        .innerJoin('releases', (join) =>
          join
            .onRef('releases.name', '=', 'releaseUses.name')
            .onRef('releases.version', '=', 'releaseUses.version'),
        )
        .selectAll('releaseUses')
        .where('prunedAt', 'is', null)
        .execute();
      return rows.map(({ name, version, ...counts }) => [{ name, version }, valueOf(counts)]);
    },
  };
}

export const releaseGauges: Record<string, SiteGauge> = {
  workation_release_uses: gauge('Page loads that have used a version', ({ uses }) => uses),
  workation_release_failed_uses: gauge('Those of them in which it failed', ({ failed }) => failed),
  workation_release_error_rate: gauge(
    'The share of page loads in which a version has failed, from 0 to 1',
    (counts) => errorRate(counts) ?? 0,
  ),
};
