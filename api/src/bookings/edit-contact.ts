import type { ContactInput } from '@workation/shared/contracts/bookings/member';
import { mayMove } from '@workation/shared/rules/booking-status';
import { type Services, type Trx, Refusal, assertSeen, describeChanges } from '../platform';
import { contactFacts, describeContact } from './contact';
import { tellHost } from './notifications';
import type { Booking } from './tables';

/** `booking` is locked. */
export async function editContact(
  services: Services,
  trx: Trx,
  booking: Booking,
  edit: ContactInput & { version?: number },
): Promise<void> {
  if (!mayMove(booking.status, '취소')) {
    throw new Refusal(
      'BOOKING-0018',
      `'${booking.status}' 상태인 예약은 호스트에게 전할 내용을 바꿀 수 없습니다.`,
    );
  }
  assertSeen(edit.version, { facts: contactFacts(booking) });
  const {
    phone: guestPhone = booking.guestPhone,
    arrivalTime = booking.arrivalTime,
    note: guestNote = booking.guestNote,
  } = edit;
  const edited = await trx
    .updateTable('bookings')
    .set({ guestPhone, arrivalTime, guestNote })
    .where('id', '=', booking.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (!describeChanges(contactFacts(booking), contactFacts(edited))) return;
  await tellHost(services, trx, edited, [
    '예약자가 도착 정보를 고쳤습니다',
    ...describeContact(edited),
  ]);
}
