import type {
  BookingChange,
  BookingSummary,
  ChangePreview,
} from '@workation/shared/contracts/bookings';
import { type Db, type Settings, type Trx, Refusal } from '../../platform';
import { describeLine } from '../pricing/priced-line';
import type { Booking, Change, ChangeStatus } from '../tables';
import { transferFor } from '../transfer-account';
import type { ChangePlan } from './change-plan';

const openChanges = (db: Db) =>
  db.selectFrom('bookingChanges').selectAll().where('deadline', 'is not', null);

/** A change is written only under its booking's lock. */
export function findChange(db: Db, id: number): Promise<Change> {
  return db
    .selectFrom('bookingChanges')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal('CHANGE-0001'));
}

export function findOpenChange(db: Db, bookingId: number): Promise<Change | undefined> {
  return openChanges(db).where('bookingId', '=', bookingId).executeTakeFirst();
}

/** For a list of bookings. */
export async function openChangesOf(
  db: Db,
  bookings: Booking[],
): Promise<(bookingId: number) => BookingSummary['change']> {
  const ids = bookings.filter(({ status }) => status === '결제완료').map(({ id }) => id);
  const open =
    ids.length === 0
      ? []
      : await openChanges(db)
          .where('bookingId', '=', (eb) => eb.fn.any(eb.val(ids)))
          .execute();
  return (bookingId) => {
    const change = open.find((each) => each.bookingId === bookingId);
    return change ? toBrief(change) : null;
  };
}

/** The caller frees the rooms that it held, unless they have become the booking's. */
export async function closeChange(trx: Trx, { id }: Change, status: ChangeStatus): Promise<void> {
  await trx
    .updateTable('bookingChanges')
    .set({ status, deadline: null })
    .where('id', '=', id)
    .execute();
}

function toBrief({ id, status, plan, deadline }: Change): NonNullable<BookingSummary['change']> {
  return { id, status, due: plan.due, deadline: deadline?.toISOString() ?? null };
}

export function toPreview(plan: ChangePlan): ChangePreview {
  return { ...plan, lines: plan.lines.map(describeLine) };
}

export function toChange(change: Change, settings: Settings): BookingChange {
  const { bookingId, status, plan } = change;
  const transfer = status === '결제대기' ? transferFor(settings, bookingId) : null;
  return { ...toPreview(plan), ...toBrief(change), bookingId, transfer };
}
