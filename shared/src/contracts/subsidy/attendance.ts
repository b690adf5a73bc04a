import { z } from 'zod';
import { defineContract } from '../define';
import { day, id, idParams, instant, messageReply, requiredText } from '../fields';

const visit = z.object({
  /** The scan that began the visit. */
  scanId: z.number(),
  inAt: instant,
  outAt: instant.nullable(),
  /** The host's reason, when the host supplied the time of leaving. */
  correction: z.string().nullable(),
});

export const attendanceDay = z.object({
  day: z.string(),
  required: z.boolean(),
  minutes: z.number(),
  met: z.boolean(),
  inside: z.boolean(),
  missedScanOut: z.boolean(),
  visits: z.array(visit),
});

const attendee = z.object({
  participantId: z.number(),
  name: z.string(),
  bookingId: z.number(),
  packageName: z.string(),
  requiredMinutes: z.number(),
  attendance: attendanceDay,
});

export type Visit = z.infer<typeof visit>;
export type AttendanceDay = z.infer<typeof attendanceDay>;
export type Attendee = z.infer<typeof attendee>;

export const attendanceContract = defineContract({
  'GET /api/subsidy/attendance/today': {
    summary: "Today's office hours on a pass; null when its holder has no subsidy",
    access: 'public',
    query: z.object({ code: z.string().max(200) }),
    reply: z.object({
      attendance: z
        .object({
          minutes: z.number(),
          /** 0 on a day that needs no hours. */
          requiredMinutes: z.number(),
          inside: z.boolean(),
          /** True while any day of the stay lacks a scan out. */
          missedScanOut: z.boolean(),
        })
        .nullable(),
    }),
  },
  'GET /api/console/subsidy/attendance': {
    summary: "One day's attendance at the host's packages, and every missing scan out",
    access: ['HOST'],
    query: z.object({ day: day.optional() }),
    reply: z.object({ day: z.string(), attendees: z.array(attendee), flagged: z.array(attendee) }),
  },
  'POST /api/console/subsidy/attendance/{id}': {
    summary: "Supply a participant's missing scan out, with a reason",
    access: ['HOST'],
    params: idParams,
    body: z.object({
      scanId: id,
      /** In Seoul, on the day of the scan in. */
      time: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, '퇴실 시각을 HH:MM으로 입력해 주세요.'),
      reason: requiredText('정정 사유', 200),
    }),
    reply: messageReply,
  },
});
