import { randomInt } from 'node:crypto';
import type { Day } from '@workation/shared/rules/dates';
import type { Services, Trx } from '../platform';

const CODE_DIGITS = 40;

export interface PersonalPassRequest {
  bookingId: number;
  /** Shown to desk staff only, never on the pass. */
  holderName: string;
  requiredMinutes: number;
  /** Defaults to every day of the stay. */
  requiredDays?: Day[];
  /** Lets the booking's own pass log this person's hours too. */
  ofBooker?: boolean;
}

/** The pass at `/qrcode/<code>` works while its booking is paid. */
export function issuePersonalPass(
  { clock }: Services,
  trx: Trx,
  { requiredDays, ofBooker = false, ...request }: PersonalPassRequest,
): Promise<{ id: number; code: string }> {
  const code = Array.from({ length: CODE_DIGITS }, () => randomInt(10)).join('');
  return trx
    .insertInto('personalPasses')
    .values({
      ...request,
      code,
      ofBooker,
      requiredDays: JSON.stringify(requiredDays ?? null),
      createdAt: clock.now(),
    })
    .returning(['id', 'code'])
    .executeTakeFirstOrThrow();
}

/** The holder's name goes too, since nobody needs it to refuse the pass. */
export async function revokePersonalPass({ clock }: Services, trx: Trx, id: number): Promise<void> {
  await trx
    .updateTable('personalPasses')
    .set({ revokedAt: clock.now(), holderName: '' })
    .where('id', '=', id)
    .where('revokedAt', 'is', null)
    .execute();
}

/** For a booking whose dates have changed. */
export async function setRequiredDays(trx: Trx, bookingId: number, days: Day[]): Promise<void> {
  await trx
    .updateTable('personalPasses')
    .set({ requiredDays: JSON.stringify(days) })
    .where('bookingId', '=', bookingId)
    .execute();
}
