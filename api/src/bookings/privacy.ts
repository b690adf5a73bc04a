import type { BookingStatus } from '@workation/shared/rules/booking-status';
import { type Db, type Privacy, type Services, seal } from '../platform';
import { readRecord, toDetail } from './booking-record';
import type { Booking } from './tables';

const RETENTION_YEARS = 5;
export const OPEN_STATUSES: BookingStatus[] = ['승인대기', '결제대기', '결제완료', '환불대기'];

function bookingsOf(db: Db, memberId: number): Promise<Booking[]> {
  return db
    .selectFrom('bookings')
    .selectAll()
    .where('memberId', '=', memberId)
    .orderBy('id')
    .execute();
}

function blockerFor({ id, packageName, status, paymentFlag }: Booking): string[] {
  const which = `예약번호 ${id}, ${packageName}`;
  if (status === '환불대기' || paymentFlag)
    return [`환불이 끝나지 않은 예약이 있습니다. (${which})`];
  return OPEN_STATUSES.includes(status) ? [`진행 중인 예약이 있습니다. (${which})`] : [];
}

export const bookingsPrivacy: Privacy = {
  async blockers(db, memberId) {
    const hosted = await db
      .selectFrom('bookings')
      .select('id')
      .where('hostId', '=', memberId)
      .where('status', 'in', OPEN_STATUSES)
      .limit(1)
      .execute();
    return [
      ...(await bookingsOf(db, memberId)).flatMap(blockerFor),
      ...hosted.map(({ id }) => `호스트로서 끝나지 않은 예약이 있습니다. (예약번호 ${id})`),
    ];
  },

  /** Bookings name nobody once the member's row is blank; who it was is sealed away for the law. */
  async erase(trx, memberId, { clock, keyFor }) {
    await trx.deleteFrom('raisedBookingLimits').where('memberId', '=', memberId).execute();
    if ((await bookingsOf(trx, memberId)).length === 0) return;
    await trx
      .updateTable('bookings')
      .set({ guestPhone: null, guestNote: '' })
      .where('memberId', '=', memberId)
      .execute();
    const identity = await trx
      .selectFrom('members')
      .select(['name', 'email', 'phoneNum'])
      .where('id', '=', memberId)
      .executeTakeFirstOrThrow();
    const purgeAt = clock.now();
    purgeAt.setUTCFullYear(purgeAt.getUTCFullYear() + RETENTION_YEARS);
    const sealedIdentity = seal(keyFor('retained-guests'), JSON.stringify(identity));
    await trx.insertInto('retainedGuests').values({ memberId, sealedIdentity, purgeAt }).execute();
  },

  async export(db, memberId, { settings }) {
    const bookings = [];
    for (const booking of await bookingsOf(db, memberId)) {
      const detail = toDetail(await readRecord(db, booking), settings);
      bookings.push({ ...detail, consents: booking.consents });
    }
    return { bookings };
  },
};

/** Forgets who a withdrawn guest was, and the reasons that people typed about their bookings. */
export async function purgeRetainedGuests({ db, clock }: Services): Promise<void> {
  await db.transaction().execute(async (trx) => {
    const purged = await trx
      .deleteFrom('retainedGuests')
      .where('purgeAt', '<=', clock.now())
      .returning('memberId')
      .execute();
    for (const { memberId } of purged) {
      const theirs = trx.selectFrom('bookings').select('id').where('memberId', '=', memberId);
      await trx
        .updateTable('bookingMoves')
        .set({ reason: null })
        .where('bookingId', 'in', theirs)
        .execute();
    }
  });
}
