import { daysBetween } from '@workation/shared/rules/dates';
import { Refusal } from '../../platform/refusal';
import type { Router } from '../../platform/router';
import type { Services } from '../../platform/services';
import { judge, suggest } from './judge';
import { weekendTestFor } from './weekends';

const MAX_ESTIMATED_NIGHTS = 365;

export function publicProgrammeRoutes(router: Router, { db, clock }: Services): void {
  router.handle('GET /api/subsidy/programmes', async () => {
    const rows = await db
      .selectFrom('subsidyProgrammes')
      .selectAll()
      .orderBy('year', 'desc')
      .orderBy('code')
      .execute();
    return rows.map((row) => ({ ...row, remaining: row.budget - row.committed }));
  });

  router.handle('POST /api/subsidy/estimate', async ({ body }) => {
    const nights = daysBetween(body.startDate, body.endDate);
    if (nights < 1) throw new Refusal('SUBSIDY-0002');
    if (nights > MAX_ESTIMATED_NIGHTS) {
      throw new Refusal('COMMON-0002', `${MAX_ESTIMATED_NIGHTS}박까지 계산할 수 있습니다.`);
    }
    const programme = await db
      .selectFrom('subsidyProgrammes')
      .selectAll()
      .where('code', '=', body.programme)
      .executeTakeFirst();
    if (!programme) throw new Refusal('SUBSIDY-0001');

    const isWeekend = await weekendTestFor(db, programme.rule);
    const verdict = judge(programme, body, isWeekend);
    const suggestion = verdict.eligible ? null : suggest(programme, body, isWeekend, clock.today());
    return { ...verdict, suggestion, programme };
  });
}
