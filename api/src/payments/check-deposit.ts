import type { UncheckedDeposit } from '@workation/shared/contracts/payments';
import { formatWon } from '@workation/shared/rules/price';
import { sql } from 'kysely';
import { type Staff, decide, depositorName } from '../bookings';
import {
  type Db,
  type Page,
  type PageRequest,
  type Services,
  type Trx,
  Refusal,
  toPage,
} from '../platform';

/** For a row of `payments`: only a host says that this money came. */
export const IS_UNCHECKED = sql<boolean>`(
  payments.method = 'TRANSFER' and payments.status = 'DONE' and payments.checked_by is null)`;

/** A statement or a refund waits for it. */
const MATTERS = sql<boolean>`((applied and commission_rate is not null) or exists (
  select from refunds where payment_id = payments.id and refunds.status = 'PENDING'))`;

export async function readUncheckedDeposits(
  db: Db,
  paging: PageRequest,
): Promise<Page<UncheckedDeposit>> {
  const deposits = db
    .selectFrom('payments')
    .innerJoin('bookings', 'bookings.id', 'payments.bookingId')
    .where(IS_UNCHECKED)
    .where(MATTERS);
  const rows = await deposits
    .innerJoin('members as guest', 'guest.id', 'bookings.memberId')
    .leftJoin('members as recorder', 'recorder.id', 'payments.recordedBy')
    .select(['payments.id', 'bookingId', 'packageName', 'amount', 'payments.updatedAt'])
    .select(['guest.name as guestName', 'recorder.name as recordedBy'])
    .orderBy('payments.id')
    .limit(paging.size)
    .offset(paging.page * paging.size)
    .execute();
  const { total } = await deposits
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const content = rows.map((row) => ({
    ...row,
    depositor: depositorName(row.bookingId),
    recordedAt: row.updatedAt.toISOString(),
  }));
  return toPage(content, total, paging);
}

export async function checkDeposit(
  services: Services,
  trx: Trx,
  { staff, id }: { staff: Staff; id: number },
): Promise<void> {
  const { bookingId } = await trx
    .selectFrom('payments')
    .select('bookingId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal('PAYMENT-0003'));
  await decide(services, trx, { staff, bookingId }, '입금 대조', async () => {
    const { amount } = await trx
      .updateTable('payments')
      .set({ checkedBy: staff.id })
      .where('id', '=', id)
      .where(IS_UNCHECKED)
      .returning('amount')
      .executeTakeFirstOrThrow(() => new Refusal('PAYMENT-0012'));
    return `입금액 ${formatWon(amount)}`;
  });
}
