import { z } from 'zod';
import { defineContract } from '../define';
import { day, idParams, wholeNumber } from '../fields';

const count = z.number().int();

/** The same number of one room type, for nights in a row. */
const calendarStay = z.object({
  /** One of the two is set, but for a booking that a former lead host still holds. */
  bookingId: count.nullable(),
  blockId: count.nullable(),
  name: z.string(),
  /** A booking's status, 변경 대기 for rooms that its open change adds, or 막음. */
  status: z.string(),
  startDate: day,
  /** The day after its last night. */
  endDate: day,
  quantity: count,
  note: z.string(),
});

const hostCalendar = z.object({
  packageName: z.string(),
  days: z.array(z.object({ day, holiday: z.string().nullable() })),
  rooms: z.array(
    z.object({
      id: count,
      name: z.string(),
      /** The free rooms on each of `days`; null once that night is over. */
      left: z.array(count.nullable()),
      stays: z.array(calendarStay),
    }),
  ),
});

export type HostCalendar = z.infer<typeof hostCalendar>;
export type CalendarStay = z.infer<typeof calendarStay>;

export const calendarContract = defineContract({
  'GET /api/console/packages/{id}/calendar': {
    summary: "Who has each of a package's room types, night by night; from today by default",
    access: ['HOST'],
    params: idParams,
    query: z.object({
      from: day.optional(),
      days: wholeNumber(1, 62, '한 번에 1~62일까지 볼 수 있습니다.').default(14),
    }),
    reply: hostCalendar,
  },
});
