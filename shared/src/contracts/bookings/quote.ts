import { z } from 'zod';
import { MAX_BOOKING_OPTIONS, MAX_OPTION_QUANTITY } from '../../rules/booking-limits';
import { MAX_GUESTS } from '../../rules/catalog';
import { defineContract } from '../define';
import { day, id, wholeNumber, won } from '../fields';
import { quotedLine, refundSchedule } from './replies';

const options = z
  .array(
    z.object({ id, quantity: wholeNumber(1, MAX_OPTION_QUANTITY, 'BOOKING-0013') }, 'BOOKING-0009'),
    'BOOKING-0009',
  )
  .max(MAX_BOOKING_OPTIONS, `옵션은 ${MAX_BOOKING_OPTIONS}개까지 고를 수 있습니다.`);

export const wantedStay = z.object({
  startDate: day,
  endDate: day,
  headcount: wholeNumber(1, MAX_GUESTS, 'BOOKING-0014'),
  options,
});

const pricedLines = z.object({
  subtotal: won,
  surcharge: won,
  total: won,
  lines: z.array(quotedLine),
});

const quote = pricedLines.extend({
  /** Today in Seoul. */
  quotedOn: day,
  /** The supply price and the VAT that `total` includes. */
  supply: won,
  vat: won,
  refundSchedule,
});

export type WantedStay = z.output<typeof wantedStay>;
export type PricedLines = z.infer<typeof pricedLines>;
export type Quote = z.infer<typeof quote>;

const onPackage = { access: 'public', params: z.object({ packageId: id }) } as const;

export const quoteContract = defineContract({
  'POST /api/package/{packageId}/quote': {
    ...onPackage,
    summary: 'What a stay costs today, night by night. It holds no room and stores nothing',
    body: wantedStay,
    reply: quote,
  },
  'POST /api/package/{packageId}/base-quote': {
    ...onPackage,
    summary: 'What the options cost for one night at base prices, while there are no dates',
    body: z.object({ options }),
    reply: pricedLines,
  },
});
