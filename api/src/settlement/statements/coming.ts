import type { Coming } from '@workation/shared/contracts/settlement';
import { addDays } from '@workation/shared/rules/dates';
import { mondayOf } from '@workation/shared/rules/settlement';
import { type PageRequest, type Services, toPage } from '../../platform';
import { commissionRateOf } from '../commissions';
import { payableOf, readCarried, readUnsettled } from '../figures';
import { toLine } from './statement-record';

export async function readComing(
  { db, clock }: Services,
  hostId: number,
  paging: PageRequest,
): Promise<Coming> {
  const nextWeek = addDays(mondayOf(clock.today()), 7);
  const unsettled = await readUnsettled(db, nextWeek, hostId);
  const carried = await readCarried(db, hostId);
  const { rate } = await db
    .selectNoFrom(commissionRateOf(hostId).as('rate'))
    .executeTakeFirstOrThrow();
  const shown = unsettled
    .slice(paging.page * paging.size, (paging.page + 1) * paging.size)
    .map(({ line, waitsFor }) => ({ ...toLine(line), waitsFor }));
  return {
    ...toPage(shown, unsettled.length, paging),
    nextWeek,
    nextPayable: carried + payableOf(unsettled.filter(({ waitsFor }) => !waitsFor)),
    laterPayable: payableOf(unsettled.filter(({ waitsFor }) => waitsFor)),
    carried,
    percent: rate / 100,
  };
}
