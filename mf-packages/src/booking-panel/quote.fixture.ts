import { daysBetween, nightsOf } from '@workation/shared/rules/dates';
import { lineAmount, priceBooking } from '@workation/shared/rules/price';
import { splitVat } from '@workation/shared/rules/vat';
import { linesOf } from './selection';

const SCHEDULE = { graceHours: 24, steps: [{ until: null, refundAmount: 1234, deduction: 1 }] };

/** The server's quotes for a package with no rates. `current` gives the package as it is now. */
export function quoteReplies(current) {
  const quote = ({ body: { startDate, endDate, options } }) => {
    const chosen = linesOf({ options }, current());
    const nights = startDate ? daysBetween(startDate, endDate) : 1;
    const price = priceBooking(chosen, nights, current().regType);
    const lines = chosen.map((line) => ({
      ...line,
      ...{ optionId: line.id, productName: line.businessName, productCategory: line.type },
      amount: lineAmount(line, nights),
      priceNote: `${line.quantity}개`,
      nights:
        startDate && nightsOf(startDate, endDate).map((night) => ({ night, price: line.price })),
    }));
    return {
      ...price,
      ...splitVat(price.total),
      lines,
      quotedOn: '2027-03-08',
      refundSchedule: SCHEDULE,
    };
  };
  return {
    'POST /api/package/{packageId}/quote': quote,
    'POST /api/package/{packageId}/base-quote': quote,
  };
}
