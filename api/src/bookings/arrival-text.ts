import type { Arrival } from '@workation/shared/contracts/catalog/packages';
import { arrivalTimes, mapLinks } from '@workation/shared/rules/arrival';
import { formatPhone } from '@workation/shared/rules/phone';
import { readArrival } from '../catalog';
import type { Db, Services } from '../platform';
import { readLines } from './booking-record';
import type { Booking } from './tables';

export interface ArrivalText {
  /** Short enough for a phone message. */
  brief: string;
  /** With the links, for a mail. */
  full: string;
}

const asLines = (facts: [string, string][]): string =>
  facts
    .filter(([, value]) => value)
    .map(([label, value]) => `${label}: ${value}`)
    .join('\n');

const factsOf = (arrival: Arrival): [string, string][] => [
  ['장소', arrival.name],
  ['주소', arrival.address],
  ...arrivalTimes(arrival),
  ['호스트 전화', formatPhone(arrival.phone)],
];

export async function describeArrival(
  { settings }: Services,
  db: Db,
  booking: Booking,
): Promise<ArrivalText> {
  const arrival = await readArrival(db, booking.packageId, await readLines(db, booking));
  if (!arrival) return { brief: '', full: '' };
  const photo = arrival.photo ? settings.PUBLIC_URL + arrival.photo.fileUrl : '';
  return {
    brief: asLines(factsOf(arrival)),
    full: `[도착 안내]\n${asLines([...factsOf(arrival), ...mapLinks(arrival), ['사진', photo]])}`,
  };
}
