import type { Scan } from '@workation/shared/contracts/checkins';
import { stayRecordLabel } from '@workation/shared/rules/checkins';
import { type Services, type Trx, Refusal, audit } from '../../platform';
import { findPass } from '../find-pass';
import { readLines } from '../read-lines';
import { refusalOn } from '../refusals';
import { quantityToRecord } from './line-rules';
import { scanAtOffice } from './office-desk';
import type { Staff } from './own-booking';
import { assertReached, lockWithinReach } from './reach';

/** Locks the booking, checks, then appends. */
export async function recordScan(
  services: Services,
  trx: Trx,
  staff: Staff,
  scan: Scan,
): Promise<void> {
  const { clock } = services;
  const { person, booking: unlocked } = await findPass(trx, scan.code);
  const { booking, reach } = await lockWithinReach(trx, staff, unlocked.id);

  const { div, bookingOptionId } = scan;
  const line = (await readLines(trx, booking.id)).find(({ id }) => id === bookingOptionId);
  const isAtOffice = !bookingOptionId || line?.productCategory === 'OFFICE';
  if (person && div !== 'U' && isAtOffice) {
    assertReached(reach.hasOffice);
    await scanAtOffice(services, trx, { booking, person }, { div, recordedBy: staff.id });
    return;
  }

  const refusal = refusalOn(booking, clock.today());
  if (refusal) throw refusal;
  if (!bookingOptionId) throw new Refusal('CHECKIN-0007', '처리할 상품을 선택해 주세요.');
  if (!line) throw new Refusal('CHECKIN-0007');
  assertReached(reach.hasLine(line.id));
  const quantity = quantityToRecord(line, scan);
  await trx
    .insertInto('checkins')
    .values({
      bookingId: booking.id,
      bookingOptionId,
      div,
      quantity,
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
}
