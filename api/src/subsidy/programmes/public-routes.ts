import type { Estimate } from '@workation/shared/contracts/subsidy/programmes';
import { type Day, addDays, daysBetween, weekdayOf } from '@workation/shared/rules/dates';
import { type Router, type Services, Refusal } from '../../platform';
import type { ProgrammeRow } from '../tables';
import { type Party, judge, suggest } from './judge';
import { weekendTestFor } from './weekends';

const MAX_ESTIMATED_NIGHTS = 365;
const WEEK_DAYS = 7;

/** One person from next Monday to Thursday, which most rules accept. */
function typicalParty(today: Day): Party {
  const startDate = addDays(today, WEEK_DAYS - ((weekdayOf(today) + 6) % WEEK_DAYS));
  const costs = { lodging: 240_000, flight: 0, leisure: 0 };
  return { startDate, endDate: addDays(startDate, 3), participants: 1, costs };
}

export function publicProgrammeRoutes(router: Router, { db, clock }: Services): void {
  const newestFirst = db
    .selectFrom('subsidyProgrammes')
    .selectAll()
    .orderBy('year', 'desc')
    .orderBy('code');

  async function estimate(programme: ProgrammeRow, party: Party): Promise<Estimate> {
    const isWeekend = await weekendTestFor(db, programme.rule);
    const verdict = judge(programme, party, isWeekend);
    const suggestion = verdict.eligible
      ? null
      : suggest(programme, party, isWeekend, clock.today());
    return { ...verdict, suggestion, programme };
  }

  router.handle('GET /api/subsidy/programmes', async () => {
    const rows = await newestFirst.execute();
    return rows.map((row) => ({ ...row, remaining: row.budget - row.committed }));
  });

  router.handle('GET /api/subsidy/example', async () => {
    const newest = await newestFirst.limit(1).executeTakeFirst();
    if (!newest) return { example: null };
    const party = typicalParty(clock.today());
    return {
      example: { ...party, programme: newest.code, estimate: await estimate(newest, party) },
    };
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
    return estimate(programme, body);
  });
}
