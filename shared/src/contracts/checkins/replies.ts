import { z } from 'zod';
import { arrival } from '../catalog/packages';
import { day, instant } from '../fields';

const count = z.number().int();

const stay = z.object({
  id: count,
  packageName: z.string(),
  startDate: day,
  endDate: day,
  headcount: count,
  status: z.string(),
});

const line = z.object({
  id: count,
  productName: z.string(),
  name: z.string(),
  quantity: count,
  productCategory: z.string(),
});

const qrCheckin = z.object({ div: z.string(), quantity: count, createdAt: instant });

const attendance = z.object({
  /** 0 on a day that asks for no office time. */
  requiredMinutes: count,
  /** Includes a visit that is still going on. */
  todayMinutes: count,
  inside: z.boolean(),
  /** Days with a visit whose scan out is missing or unclear. */
  missingOutDays: z.array(day),
  /** The time worked before today, if any. A visit past midnight counts for the day it began. */
  earlierDays: z.array(z.object({ day, minutes: count })).optional(),
});

/** Anyone who holds the code may see this, so it names nobody. */
export const pass = stay.extend({
  bookingOptions: z.array(line.extend({ qrCheckins: z.array(qrCheckin) })),
  /** Null unless the pass logs one person's office hours. */
  attendance: attendance.nullable(),
  arrival: arrival.nullable().optional(),
});

const deskRecord = z.object({
  id: count,
  div: z.string(),
  createdAt: instant,
  staffName: z.string().nullable(),
  /** Set once the record has been undone. */
  undoReason: z.string().nullable(),
  undoneByName: z.string().nullish(),
});

const deskLine = line.extend({
  records: z.array(deskRecord.extend({ quantity: count, correctionReason: z.string().nullish() })),
  version: count.optional(),
});

const deskPerson = attendance.extend({
  passId: count,
  version: count.optional(),
  code: z.string(),
  name: z.string(),
  /** The pass that was scanned is this person's. */
  scanned: z.boolean(),
  scans: z.array(deskRecord.extend({ correctionReason: z.string().nullable() })),
});

export const deskGuest = stay.extend({ guestName: z.string() });

export const deskCard = deskGuest.extend({
  /** The code to record against; null until the booking is paid. */
  code: z.string().nullable(),
  /** Why nothing can be recorded now. */
  refusal: z.object({ errorCode: z.string(), message: z.string() }).nullable(),
  bookingOptions: z.array(deskLine),
  people: z.array(deskPerson),
  /** What the caller is to this booking: `HOST`, `DESK`, or `PARTNER`, who is given only their own lines. */
  post: z.string().optional(),
  /** From the guest, for all but a partner. */
  arrivalTime: z.string().nullish(),
  note: z.string().optional(),
});

export const missingOut = z.object({
  bookingId: count,
  passId: count,
  name: z.string(),
  day,
});

export type Pass = z.infer<typeof pass>;
export type PassLine = Pass['bookingOptions'][number];
export type Attendance = z.infer<typeof attendance>;
export type DeskGuest = z.infer<typeof deskGuest>;
export type DeskCard = z.infer<typeof deskCard>;
export type DeskLine = z.infer<typeof deskLine>;
export type DeskPerson = z.infer<typeof deskPerson>;
export type DeskRecord = z.infer<typeof deskRecord>;
export type MissingOut = z.infer<typeof missingOut>;
