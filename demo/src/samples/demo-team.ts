import { randomUUID } from 'node:crypto';
import { recordOfficeScan } from '@workation/api/checkins';
import type { Services } from '@workation/api/platform';
import {
  type Ruling,
  type Seat,
  bookedGrant,
  decideClaim,
  fileClaim,
  ownSeat,
} from '@workation/api/subsidy';
import { type Day, addDays, startOfDayInSeoul } from '@workation/shared/rules/dates';
import { RECEIPT_KIND } from '@workation/shared/rules/subsidy/rule';
import { officeDaysOf } from '@workation/shared/rules/subsidy/stay';
import { demoBooking } from './demo-booking';

const HOUR_MS = 3_600_000;
const OFFICE_HOURS = { I: 9, O: 14 } as const;

interface DemoStay {
  startDate: Day;
  nights?: number;
  headcount?: number;
  programme?: string;
}

/** A paid stay on the demo's package for a programme. Gives the booking's id. */
export async function demoStay(
  services: Services,
  memberId: number,
  stay: DemoStay,
): Promise<number> {
  const { startDate, nights = 3, headcount = 1, programme = 'jeju-2025' } = stay;
  const { id: packageId } = await services.db
    .selectFrom('packages')
    .select('id')
    .where('programmeCode', '=', programme)
    .orderBy('id')
    .executeTakeFirstOrThrow();
  const status = addDays(startDate, nights) < services.clock.today() ? '이용완료' : '결제완료';
  return (
    await demoBooking(services, { memberId, status, packageId, startDate, nights, headcount })
  ).booking.id;
}

/** The booker's seat on a stay that ended yesterday, with every office day worked. */
export async function demoReturn(
  services: Services,
  memberId: number,
  forgetsToScanOut = false,
): Promise<Seat> {
  const { db, clock } = services;
  const bookingId = await demoStay(services, memberId, { startDate: addDays(clock.today(), -4) });
  const [booker] = (await bookedGrant(db, bookingId, memberId)).people;
  const seat = await ownSeat(db, booker?.id ?? 0, memberId);
  const scans = officeDaysOf(seat.grant.rule, seat.grant.booking).flatMap((day) =>
    (['I', 'O'] as const).map((div) => ({
      div,
      passId: seat.person.passId ?? 0,
      at: new Date(startOfDayInSeoul(day).getTime() + OFFICE_HOURS[div] * HOUR_MS),
    })),
  );
  for (const scan of forgetsToScanOut ? scans.slice(0, -1) : scans)
    await recordOfficeScan(services, db, scan);
  return seat;
}

/** Files a claim with its documents, and has the demo officer rule on it in turn. */
export async function demoClaim(
  services: Services,
  memberId: number,
  ...rulings: Omit<Ruling, 'claimId' | 'officerId'>[]
): Promise<{ personId: number; claimId: number }> {
  const { db, files } = services;
  const { grant, person } = await demoReturn(services, memberId);
  for (const kind of [...grant.rule.documents, RECEIPT_KIND]) {
    const [key, content] = [`uploads/${randomUUID()}`, Buffer.from(`가상의 ${kind}입니다.`)];
    await files.put(key, content);
    await db
      .insertInto('subsidyDocuments')
      .values({ personId: person.id, kind, key, name: `${kind} 예시.txt`, size: content.length })
      .execute();
  }
  const officer = await db
    .selectFrom('subsidyOfficers')
    .select('memberId')
    .where('agency', '=', grant.agency)
    .executeTakeFirstOrThrow();
  const account = {
    bank: '가상은행',
    number: String(memberId).padStart(12, '0'),
    holder: person.name,
  };

  return db.transaction().execute(async (trx) => {
    const filing = { personId: person.id, memberId, employerRegion: '서울', account };
    const claimId = await fileClaim(services, trx, { ...filing, flight: 120_000, leisure: 0 });
    for (const ruling of rulings) {
      await decideClaim(services, trx, { ...ruling, claimId, officerId: officer.memberId });
    }
    return { personId: person.id, claimId };
  });
}
