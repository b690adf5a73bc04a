import type { StrandedBookings } from '@workation/shared/contracts/bookings/take-over';
import { CORRECTION_DAYS } from '@workation/shared/rules/checkins';
import { addDays } from '@workation/shared/rules/dates';
import { type PackageRow, lockOwnPackage } from '../../catalog';
import { notify } from '../../members';
import {
  type Caller,
  type Db,
  type Facts,
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
  versionOf,
} from '../../platform';
import { OPEN_STATUSES } from '../privacy';

/** Those that staff may still have to act on, and that someone other than the lead host holds. */
function stranded({ clock }: Services, db: Db, { id, hostId }: PackageRow) {
  return db
    .selectFrom('bookings')
    .innerJoin('members', 'members.id', 'bookings.hostId')
    .select(['bookings.id', 'hostId', 'members.name as hostName', 'startDate'])
    .where('packageId', '=', id)
    .where('hostId', '<>', hostId)
    .where((eb) =>
      eb('status', 'in', OPEN_STATUSES).or(
        eb('status', '=', '이용완료').and(
          'endDate',
          '>=',
          addDays(clock.today(), -CORRECTION_DAYS),
        ),
      ),
    )
    .orderBy('bookings.id');
}

type Stranded = Awaited<ReturnType<ReturnType<typeof stranded>['execute']>>;

async function summarise(db: Db, pkg: PackageRow, bookings: Stranded): Promise<StrandedBookings> {
  const lead = await db
    .selectFrom('members')
    .select('name')
    .where('id', '=', pkg.hostId)
    .executeTakeFirstOrThrow();
  return {
    leadHost: lead.name,
    formerHosts: [...new Set(bookings.map(({ hostName }) => hostName))],
    count: bookings.length,
    version: versionOf({ 호스트: String(pkg.hostId), 예약: bookings.map(({ id }) => id).join() }),
  };
}

export async function readStranded(services: Services, pkg: PackageRow): Promise<StrandedBookings> {
  const { db } = services;
  return summarise(db, pkg, await stranded(services, db, pkg).execute());
}

/** Hands a package's stranded bookings to its lead host, and returns how many there were. */
export async function takeOverBookings(
  services: Services,
  trx: Trx,
  caller: Caller,
  { id, reason, version }: { id: number; reason: string; version?: number },
): Promise<number> {
  const pkg = await lockOwnPackage(trx, caller, id);
  const bookings = await stranded(services, trx, pkg).forNoKeyUpdate('bookings').execute();
  if (bookings.length === 0) throw new Refusal('CATALOG-0007');
  const { leadHost, formerHosts, count, ...saved } = await summarise(trx, pkg, bookings);
  const facts: Facts = { '넘겨받을 호스트': leadHost, 예약: `${count}건` };
  assertSeen(version, { ...saved, facts });

  const begun = bookings.filter(({ startDate }) => startDate < services.clock.today());
  if (begun.length > 0) {
    await trx
      .insertInto('bookingEarners')
      .values(begun.map(({ id: bookingId, hostId }) => ({ bookingId, hostId })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const ids = bookings.map((booking) => booking.id);
  await trx
    .updateTable('bookings')
    .set({ hostId: pkg.hostId })
    .where('id', '=', (eb) => eb.fn.any(eb.val(ids)))
    .execute();

  const concerned = new Set([pkg.hostId, ...bookings.map(({ hostId }) => hostId)]);
  concerned.delete(caller.id);
  await notify(
    services,
    trx,
    ...[...concerned].map((memberId) => ({
      memberId,
      topic: 'booking' as const,
      title: '예약의 담당 호스트가 바뀌었습니다',
      body: `${pkg.name}\n이전에 받은 예약을 이제 ${leadHost} 님이 맡습니다.\n사유: ${reason}`,
      path: '/console/bookings',
    })),
  );
  const change = describeChanges({ 호스트: formerHosts.join(', ') }, { 호스트: leadHost });
  await audit(services, trx, {
    actorId: caller.id,
    action: '예약 넘겨받기',
    target: `패키지 ${id}`,
    detail: [change, `예약번호 ${ids.join(', ')}`, `사유: ${reason}`].filter(Boolean).join(' · '),
  });
  return count;
}
