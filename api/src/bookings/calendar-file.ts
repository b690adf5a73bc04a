import { type Day, addDays } from '@workation/shared/rules/dates';
import type { Services } from '../platform';
import { readLines } from './booking-record';
import type { Booking } from './tables';

/** RFC 5545 allows 75 bytes on a line, and a continuation spends one on its leading space. */
const LINE_BYTES = 74;

const EVENT_STATUS: Record<string, string> = {
  승인대기: 'TENTATIVE',
  결제대기: 'TENTATIVE',
  결제완료: 'CONFIRMED',
  이용완료: 'CONFIRMED',
};

const text = (value: string): string => value.replace(/[\\;,]/g, '\\$&').replace(/\r?\n/g, '\\n');
const date = (day: Day): string => day.replaceAll('-', '');

function fold(line: string): string {
  const parts: string[] = [];
  let part = '';
  for (const character of line) {
    if (Buffer.byteLength(part + character) > LINE_BYTES) {
      parts.push(part);
      part = '';
    }
    part += character;
  }
  return [...parts, part].join('\r\n ');
}

/** An all-day event from check-in to check-out. It leaves out the pass code, as calendars are shared. */
export async function calendarFile(
  { db, clock, settings }: Services,
  booking: Booking,
): Promise<string> {
  const { id, packageId, packageName, startDate, endDate, headcount, status } = booking;
  const place = await db
    .selectFrom('packages')
    .select('address')
    .where('id', '=', packageId)
    .executeTakeFirst();
  const lines = await readLines(db, booking);
  // A calendar takes a file with a known UID only when its sequence has risen.
  const { moves } = await db
    .selectFrom('bookingMoves')
    .select((eb) => eb.fn.countAll<number>().as('moves'))
    .where('bookingId', '=', id)
    .executeTakeFirstOrThrow();
  const description = [
    `예약번호 ${id}, ${headcount}명`,
    ...lines.map(({ productName, name, quantity }) => `${productName} ${name} × ${quantity}`),
  ];
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Workation//Booking//KO',
    'BEGIN:VEVENT',
    `UID:booking-${id}@${new URL(settings.PUBLIC_URL).hostname}`,
    `DTSTAMP:${clock
      .now()
      .toISOString()
      .replace(/[-:]|\.\d+/g, '')}`,
    `SEQUENCE:${moves}`,
    `DTSTART;VALUE=DATE:${date(startDate)}`,
    // The end is exclusive, and the check-out day belongs in the calendar.
    `DTEND;VALUE=DATE:${date(addDays(endDate, 1))}`,
    `SUMMARY:${text(packageName)}`,
    `LOCATION:${text(place?.address ?? '')}`,
    `DESCRIPTION:${text(description.join('\n'))}`,
    `URL:${settings.PUBLIC_URL}/mypage/booking/${id}`,
    `STATUS:${EVENT_STATUS[status] ?? 'CANCELLED'}`,
    'END:VEVENT',
    'END:VCALENDAR',
  ]
    .map((line) => `${fold(line)}\r\n`)
    .join('');
}
