import type { DeskCard, DeskPerson } from '@workation/shared/contracts/checkins/replies';
import type { Services } from '../../platform';
import { attendanceToday, readAttendance } from '../attendance';
import type { FoundPass } from '../find-pass';
import { readLines } from '../read-lines';
import { refusalOn } from '../refusals';

async function readPeople(services: Services, found: FoundPass): Promise<DeskPerson[]> {
  const { db, clock } = services;
  const passes = await db
    .selectFrom('personalPasses')
    .selectAll()
    .where('bookingId', '=', found.booking.id)
    .where('revokedAt', 'is', null)
    .orderBy('id')
    .execute();
  if (passes.length === 0) return [];

  const passIds = passes.map(({ id }) => id);
  const days = await readAttendance(services, db, passIds);
  const scans = await db
    .selectFrom('officeScans')
    .leftJoin('members', 'members.id', 'officeScans.recordedBy')
    .selectAll('officeScans')
    .select('members.name as staffName')
    .where('passId', 'in', passIds)
    .orderBy('scannedAt')
    .orderBy('officeScans.id')
    .execute();
  return passes.map((pass) => ({
    ...attendanceToday(clock, found.booking, pass, days.get(pass.id)),
    passId: pass.id,
    code: pass.code,
    name: pass.holderName,
    scanned: pass.id === found.person?.id,
    scans: scans
      .filter((scan) => scan.passId === pass.id)
      .map((scan) => ({ ...scan, createdAt: scan.scannedAt.toISOString() })),
  }));
}

export async function readCard(services: Services, found: FoundPass): Promise<DeskCard> {
  const { db, clock } = services;
  const { booking } = found;
  const guest = await db
    .selectFrom('members')
    .select('name')
    .where('id', '=', booking.memberId)
    .executeTakeFirstOrThrow();
  const refusal = refusalOn(booking, clock.today());
  return {
    ...booking,
    guestName: guest.name,
    code: booking.qrCode,
    refusal: refusal && { errorCode: refusal.code, message: refusal.message },
    bookingOptions: await readLines(db, booking.id),
    people: await readPeople(services, found),
  };
}
