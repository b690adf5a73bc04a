import { z } from 'zod';
import { MAX_NIGHTS, isDay } from '../../rules/dates';
import { MAX_PRICE } from '../../rules/price';
import { MAX_ROOMS } from '../../rules/publishing';
import { defineContract } from '../define';
import { day, idParams, messageReply, seenVersion, wholeNumber } from '../fields';

const MONTH_MESSAGE = '달을 YYYY-MM 형식으로 입력해 주세요.';
const WEEKDAY_MESSAGE = '요일을 하나 이상 골라 주세요.';
const whole = z.number().int();

const stockNight = z.object({
  night: z.string(),
  onSale: whole,
  /** Taken by bookings that await approval or payment, and by blocks. */
  held: whole,
  /** The blocks' part of `held`. */
  blocked: whole.optional(),
  /** Taken by paid bookings. */
  sold: whole,
  price: whole.optional(),
  /** The price was set for this date, and follows neither the weekend price nor the base. */
  isDated: z.boolean().optional(),
  /** For a stay that begins on this night. */
  minNights: whole.optional(),
  isWeekend: z.boolean().optional(),
  holiday: z.string().nullable().optional(),
});

const monthStock = z.object({
  packageName: z.string(),
  rooms: z.array(
    z.object({
      id: whole,
      name: z.string(),
      defaultRooms: whole,
      version: whole.optional(),
      price: whole.optional(),
      weekendPrice: whole.nullable().optional(),
      ratesVersion: whole.optional(),
      nights: z.array(stockNight),
    }),
  ),
});

const nightRange = z.object({
  from: day,
  to: day,
  /** Only these days of the week, 0 being Sunday. */
  weekdays: z
    .array(wholeNumber(0, 6, WEEKDAY_MESSAGE))
    .min(1, WEEKDAY_MESSAGE)
    .optional(),
});

const price = wholeNumber(0, MAX_PRICE, '요금은 0원 이상, 1,000만 원 이하의 정수로 입력해 주세요.');
const minNights = wholeNumber(
  1,
  MAX_NIGHTS,
  `최소 숙박 일수는 1~${MAX_NIGHTS} 사이의 정수로 입력해 주세요.`,
);

/** A value that is left out stays as it is, and null clears it. */
const rateChange = nightRange.extend({
  price: price.nullable().optional(),
  minNights: minNights.nullable().optional(),
  version: seenVersion,
});

const stockChange = nightRange.extend({
  quantity: wholeNumber(0, MAX_ROOMS, `객실 수는 0~${MAX_ROOMS} 사이의 정수로 입력해 주세요.`),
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
export type NightRange = z.output<typeof nightRange>;
export type RateChange = z.output<typeof rateChange>;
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
  'PUT /api/console/options/{id}/rates': {
    summary: 'Set or clear the price and minimum stay for a range of nights, both included',
    access: ['HOST'],
    params: idParams,
    once: true,
    body: rateChange,
    reply: z.object({ nights: whole }),
  },
  'PUT /api/console/options/{id}/weekend-price': {
    summary: "Set or clear a room's price for Fridays, Saturdays and the eves of holidays",
    access: ['HOST'],
    params: idParams,
    once: true,
    body: z.object({ price: price.nullable(), version: seenVersion }),
    reply: messageReply,
  },
});
