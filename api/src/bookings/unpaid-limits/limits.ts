import type { BookingLimits } from '@workation/shared/contracts/bookings';
import type { Db, Services } from '../../platform';

export function standardLimits({ settings }: Services): BookingLimits {
  return {
    bookings: settings.MAX_UNPAID_BOOKINGS,
    perProgramme: settings.MAX_UNPAID_PER_PROGRAMME,
    roomNights: settings.MAX_UNPAID_ROOM_NIGHTS,
  };
}

/** The site's limits on unpaid bookings, or what an operator has raised this member's to. */
export async function limitsOf(
  services: Services,
  db: Db,
  memberId: number,
): Promise<BookingLimits> {
  const standard = standardLimits(services);
  const raised = await db
    .selectFrom('raisedBookingLimits')
    .selectAll()
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  const higher = (name: keyof BookingLimits): number =>
    Math.max(standard[name], raised?.[name] ?? 0);
  return {
    bookings: higher('bookings'),
    perProgramme: higher('perProgramme'),
    roomNights: higher('roomNights'),
  };
}
