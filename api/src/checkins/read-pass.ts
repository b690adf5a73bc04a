import type { Pass } from '@workation/shared/contracts/checkins/replies';
import { readArrival } from '../catalog';
import type { Services } from '../platform';
import { attendanceToday, readAttendance } from './attendance';
import { findPass } from './find-pass';
import { readLines } from './read-lines';
import { statusRefusal } from './refusals';

export async function readPass(services: Services, code: string): Promise<Pass> {
  const { db, clock } = services;
  const { booking, person } = await findPass(db, code);
  const refusal = statusRefusal(booking);
  if (refusal) throw refusal;

  const lines = await readLines(db, booking.id);
  const days = await readAttendance(services, db, person ? [person.id] : []);
  return {
    ...booking,
    bookingOptions: lines.map((line) => ({
      ...line,
      qrCheckins: line.records.filter((record) => record.undoReason === null),
    })),
    arrival: await readArrival(db, booking.packageId, lines),
    attendance: person ? attendanceToday(clock, booking, person, days.get(person.id)) : null,
  };
}
