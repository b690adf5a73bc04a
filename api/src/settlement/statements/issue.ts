import { type Day, formatDay } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { mondayOf } from '@workation/shared/rules/settlement';
import type { Services, Trx } from '../../platform';
import { type Unsettled, payableOf, readCarried, readUnsettled } from '../figures';
import { tellHost } from './statement-record';

/** More than two servers' clocks can differ by. */
const CLOCK_SET_BACK_MS = 3_600_000;
/** PostgreSQL takes 65,535 values in a statement. */
const LINES_AT_ONCE = 1000;

async function issue(
  services: Services,
  trx: Trx,
  { hostId, week }: { hostId: number; week: Day },
  unsettled: Unsettled[],
): Promise<void> {
  const carried = await readCarried(trx, hostId);
  const payable = carried + payableOf(unsettled);
  const status = payable > 0 ? '지급대기' : '이월';
  const statement = await trx
    .insertInto('statements')
    .values({ hostId, week, status, carried, payable, createdAt: services.clock.now() })
    .returningAll()
    .executeTakeFirstOrThrow();
  const lines = unsettled.map(({ line }) => ({ ...line, statementId: statement.id }));
  for (let from = 0; from < lines.length; from += LINES_AT_ONCE) {
    await trx
      .insertInto('statementLines')
      .values(lines.slice(from, from + LINES_AT_ONCE))
      .execute();
  }
  await tellHost(services, trx, statement, {
    title: `${formatDay(week)} 정산서가 나왔습니다`,
    body:
      payable > 0
        ? `예약 ${lines.length}건, 지급액 ${formatWon(payable)}입니다. 정산 계좌가 맞는지 확인해 주세요.`
        : `합계가 ${formatWon(payable)}이라 이번에는 지급하지 않고 다음 정산서로 넘깁니다.`,
  });
}

/** Once a week, from Monday on: one statement for each host who has something to settle. */
export async function issueStatements(services: Services): Promise<void> {
  const now = services.clock.now();
  const week = mondayOf(services.clock.today());
  await services.db.transaction().execute(async (trx) => {
    const { sweptWeek, sweptAt } = await trx
      .selectFrom('settlementTerms')
      .selectAll()
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow();
    const isDue = !sweptWeek || sweptWeek < week;
    // A clock that once ran ahead must not hold statements back until its week comes.
    const wasSetBack = sweptAt && sweptAt.getTime() - now.getTime() > CLOCK_SET_BACK_MS;
    if (!isDue && !wasSetBack) return;
    await trx.updateTable('settlementTerms').set({ sweptWeek: week, sweptAt: now }).execute();
    if (!isDue) return;

    const ready = await readUnsettled(trx, week);
    for (const hostId of new Set(ready.map((each) => each.hostId))) {
      const own = ready.filter((each) => each.hostId === hostId);
      await issue(services, trx, { hostId, week }, own);
    }
  });
}
