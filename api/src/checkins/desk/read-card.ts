import type { DeskCard, DeskPerson } from '@workation/shared/contracts/checkins/replies';
import { type Services, versionOf } from '../../platform';
import { attendanceToday } from '../attendance';
import type { FoundPass } from '../find-pass';
import { sumOfficeHours } from '../office-hours';
import { readLines } from '../read-lines';
import { refusalOn } from '../refusals';
import { readVisits } from '../visits';
import type { Staff } from './own-booking';
import { reachOf } from './reach';
import { lineFacts, officeVersion } from './record-facts';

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
  const scans = await db
    .selectFrom('officeScans')
    .leftJoin('members', 'members.id', 'officeScans.recordedBy')
    .leftJoin('members as undoers', 'undoers.id', 'officeScans.undoneBy')
    .selectAll('officeScans')
    .select(['members.name as staffName', 'undoers.name as undoneByName'])
    .where('passId', 'in', passIds)
    .orderBy('scannedAt')
    .orderBy('officeScans.id')
    .execute();
  return passes.map((pass) => {
    const own = scans.filter((scan) => scan.passId === pass.id);
    const standing = own.filter(({ undoneAt }) => undoneAt === null);
    const { directions } = readVisits(standing);
    return {
      ...attendanceToday(clock, found.booking, pass, sumOfficeHours(standing, clock.now())),
      passId: pass.id,
      version: officeVersion(standing),
      code: pass.code,
      name: pass.holderName,
      scanned: pass.id === found.person?.id,
      scans: own.map((scan) => ({
        ...scan,
        div: directions.get(scan.id) ?? scan.div,
        createdAt: scan.scannedAt.toISOString(),
      })),
    };
  });
}

/** As much of the booking as is within this person's reach. It holds no money. */
export async function readCard(
  services: Services,
  staff: Staff,
  found: FoundPass,
): Promise<DeskCard> {
  const { db, clock } = services;
  const { booking } = found;
  const { post, hasLine, hasOffice } = await reachOf(db, staff, booking);
  const guest = await db
    .selectFrom('members')
    .select('name')
    .where('id', '=', booking.memberId)
    .executeTakeFirstOrThrow();
  const lines = (await readLines(db, booking.id)).filter(({ id }) => hasLine(id));
  const refusal = refusalOn(booking, clock.today());
  return {
    ...booking,
    guestName: guest.name,
    code: booking.qrCode,
    refusal: refusal && { errorCode: refusal.code, message: refusal.message },
    bookingOptions: lines.map((line) => ({ ...line, version: versionOf(lineFacts(line)) })),
    people: hasOffice ? await readPeople(services, found) : [],
    post,
    arrivalTime: post === 'PARTNER' ? null : booking.arrivalTime,
    note: post === 'PARTNER' ? '' : booking.guestNote,
  };
}
