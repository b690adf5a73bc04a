import type { Estimate, Example } from '@workation/shared/contracts/subsidy/programmes';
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
    const party = typicalParty(clock.today());
    const examples: Example[] = [];
    for (const programme of await newestFirst.execute()) {
      const worked = await estimate(programme, party);
      const example = { ...party, programme: programme.code, estimate: worked };
      if (worked.amount > 0) return { example };
      examples.push(example);
    }
    // A programme that suggests other dates can still pay.
    return { example: examples.find(({ estimate }) => estimate.suggestion) ?? examples[0] ?? null };
  });

  router.handle('POST /api/subsidy/estimate', async ({ body }) => {
    const nights = daysBetween(body.startDate, body.endDate);
    if (nights < 1) throw new Refusal('SUBSIDY-0002');
    if (nights > MAX_ESTIMATED_NIGHTS) {
      throw new Refusal('COMMON-0002', `${MAX_ESTIMATED_NIGHTS}박까지 계산할 수 있습니다.`);
    }
    if (body.officeCost > body.costs.lodging) {
      const message = '오피스 이용권은 숙박·오피스 비용보다 많을 수 없습니다.';
      throw new Refusal('COMMON-0002', message, { field: 'officeCost' });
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
