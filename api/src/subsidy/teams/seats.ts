import type { Person } from '@workation/shared/contracts/subsidy/teams';
import { addDays } from '@workation/shared/rules/dates';
import { CONSENT_VERSION, RETENTION_DAYS } from '@workation/shared/rules/subsidy/rule';
import { officeDaysOf } from '@workation/shared/rules/subsidy/stay';
import type { Booking } from '../../bookings';
import { issuePersonalPass, revokePersonalPass } from '../../checkins';
import type { Services, Trx } from '../../platform';
import { HOUR_MINUTES } from '../claims/office-days';
import type { GrantRow, PersonRow } from '../tables';

type BookedGrant = GrantRow & { booking: Booking };

export function addPerson(trx: Trx, grant: GrantRow, person: Person): Promise<PersonRow> {
  const { name, email, phone, department, companion } = person;
  const purgeOn = addDays(grant.deadline, RETENTION_DAYS);
  return trx
    .insertInto('subsidyPeople')
    .values({ bookingId: grant.bookingId, name, email, phone, department, companion, purgeOn })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Records a member's consent to take this seat, and gives them their own pass. */
export async function takeSeat(
  services: Services,
  trx: Trx,
  grant: BookedGrant,
  person: PersonRow,
  holder: Pick<PersonRow, 'employerRegion'> & { memberId: number },
): Promise<void> {
  const pass = await issuePersonalPass(services, trx, {
    bookingId: grant.bookingId,
    holderName: person.name,
    requiredMinutes: grant.rule.officeHoursPerDay * HOUR_MINUTES,
    requiredDays: officeDaysOf(grant.rule, grant.booking),
    ofBooker: holder.memberId === grant.booking.memberId,
  });
  await trx
    .updateTable('subsidyPeople')
    .set({
      ...holder,
      consentVersion: CONSENT_VERSION,
      consentedAt: services.clock.now(),
      passId: pass.id,
      passCode: pass.code,
    })
    .where('id', '=', person.id)
    .execute();
}

/** The booker gave the proxy consent with the request, so they need no invitation. */
export async function seatBooker(
  services: Services,
  trx: Trx,
  grant: BookedGrant,
  employerRegion: string | null,
): Promise<void> {
  const { memberId } = grant.booking;
  const { name, email, phoneNum } = await trx
    .selectFrom('members')
    .select(['name', 'email', 'phoneNum'])
    .where('id', '=', memberId)
    .executeTakeFirstOrThrow();
  const details = { name, email: email ?? '', phone: phoneNum ?? '', department: '' };
  const person = await addPerson(trx, grant, { ...details, companion: false });
  await takeSeat(services, trx, grant, person, { memberId, employerRegion });
}

/** Ends a person's pass and drops their documents. Gives the files to delete after the commit. */
export async function clearSeat(
  services: Services,
  trx: Trx,
  person: PersonRow,
): Promise<string[]> {
  if (person.passId !== null) await revokePersonalPass(services, trx, person.passId);
  const documents = await trx
    .deleteFrom('subsidyDocuments')
    .where('personId', '=', person.id)
    .returning('key')
    .execute();
  return documents.map(({ key }) => key);
}
