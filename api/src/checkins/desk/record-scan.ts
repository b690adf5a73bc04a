import type { Scan } from '@workation/shared/contracts/checkins';
import { stayRecordLabel } from '@workation/shared/rules/checkins';
import { type Services, type Trx, Refusal, audit } from '../../platform';
import { type FoundPass, findPass } from '../find-pass';
import { readLines } from '../read-lines';
import { refusalOn } from '../refusals';
import { quantityToRecord } from './line-rules';
import { scanAtOffice } from './office-desk';
import { type Staff, lockOwnBooking } from './own-booking';

async function isRepeat(trx: Trx, bookingId: number, requestKey: string): Promise<boolean> {
  const earlier = await trx
    .selectFrom('checkins')
    .select('checkins.id')
    .where('checkins.bookingId', '=', bookingId)
    .where('checkins.requestKey', '=', requestKey)
    .unionAll(
      trx
        .selectFrom('officeScans')
        .innerJoin('personalPasses', 'personalPasses.id', 'officeScans.passId')
        .select('officeScans.id')
        .where('personalPasses.bookingId', '=', bookingId)
        .where('officeScans.requestKey', '=', requestKey),
    )
    .execute();
  return earlier.length > 0;
}

/** Locks the booking, checks, then appends. Repeating a `requestKey` records nothing more. */
export function recordScan(
  services: Services,
  staff: Staff,
  scan: Scan,
  requestKey?: string,
): Promise<FoundPass> {
  const { db, clock } = services;
  return db.transaction().execute(async (trx) => {
    const { person, booking: unlocked } = await findPass(trx, scan.code);
    const booking = await lockOwnBooking(trx, staff, unlocked.id);
    const found = { booking, person };
    if (requestKey && (await isRepeat(trx, booking.id, requestKey))) return found;
    const refusal = refusalOn(booking, clock.today());
    if (refusal) throw refusal;

    const { div, bookingOptionId } = scan;
    const line = (await readLines(trx, booking.id)).find(({ id }) => id === bookingOptionId);
    const isAtOffice = !bookingOptionId || line?.productCategory === 'OFFICE';
    if (person && div !== 'U' && isAtOffice) {
      await scanAtOffice(services, trx, person, { div, recordedBy: staff.id, requestKey });
      return found;
    }

    if (!bookingOptionId) throw new Refusal('CHECKIN-0007', '처리할 상품을 선택해 주세요.');
    if (!line) throw new Refusal('CHECKIN-0007');
    const quantity = quantityToRecord(line, scan);
    await trx
      .insertInto('checkins')
      .values({
        bookingId: booking.id,
        bookingOptionId,
        div,
        quantity,
        requestKey,
        recordedBy: staff.id,
        createdAt: clock.now(),
      })
      .execute();
    await audit(services, trx, {
      actorId: staff.id,
      action: div === 'U' ? '상품 사용' : stayRecordLabel(div),
      target: `예약 ${booking.id}`,
      detail: `${line.name} × ${quantity}`,
    });
    return found;
  });
}
