import { z } from 'zod';
import { isDay } from '../../rules/dates';
import { MAX_ROOMS } from '../../rules/publishing';
import { defineContract } from '../define';
import { day, idParams, seenVersion, wholeNumber } from '../fields';

const MONTH_MESSAGE = '달을 YYYY-MM 형식으로 입력해 주세요.';
const WEEKDAY_MESSAGE = '요일을 하나 이상 골라 주세요.';
const whole = z.number().int();

const stockNight = z.object({
  night: z.string(),
  onSale: whole,
  /** Taken by bookings that await approval or payment. */
  held: whole,
  /** Taken by paid bookings. */
  sold: whole,
});

const monthStock = z.object({
  packageName: z.string(),
  rooms: z.array(
    z.object({
      id: whole,
      name: z.string(),
      defaultRooms: whole,
      version: whole.optional(),
      nights: z.array(stockNight),
    }),
  ),
});

const stockChange = z.object({
  from: day,
  to: day,
  quantity: wholeNumber(0, MAX_ROOMS, `객실 수는 0~${MAX_ROOMS} 사이의 정수로 입력해 주세요.`),
  /** Only these days of the week, 0 being Sunday. */
  weekdays: z
    .array(wholeNumber(0, 6, WEEKDAY_MESSAGE))
    .min(1, WEEKDAY_MESSAGE)
    .optional(),
  /** A night with more rooms booked than `quantity` keeps just those, instead of refusing it all. */
  keepBooked: z.boolean('예약된 객실을 남길지 여부가 올바르지 않습니다.').optional(),
  version: seenVersion,
});

const stockChanged = z.object({
  nights: whole,
  /** With `keepBooked`: how many of them stay above `quantity`. */
  bookedNights: whole.optional(),
});

export type StockNight = z.infer<typeof stockNight>;
export type MonthStock = z.infer<typeof monthStock>;
export type StockChange = z.output<typeof stockChange>;
export type StockChanged = z.infer<typeof stockChanged>;

export const stockContract = defineContract({
  'GET /api/console/packages/{id}/stock': {
    summary: "A month of a package's rooms: on sale, held and sold for each night",
    access: ['HOST'],
    params: idParams,
    query: z.object({
      month: z
        .string({ error: MONTH_MESSAGE })
        .refine((month) => isDay(`${month}-01`), MONTH_MESSAGE),
    }),
    reply: monthStock,
  },
  'PUT /api/console/options/{id}/stock': {
    summary: 'Set the rooms on sale for a range of nights, both included; past nights are skipped',
    access: ['HOST'],
    params: idParams,
    once: true,
    body: stockChange,
    reply: stockChanged,
  },
});
