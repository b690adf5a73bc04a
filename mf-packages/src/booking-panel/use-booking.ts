import type { QuotedLine } from '@workation/shared/contracts/bookings';
import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { useSearchParams, useToday } from '@workation/shared/host';
import { type Day, nightsOf } from '@workation/shared/rules/dates';
import type { Price } from '@workation/shared/rules/price';
import { type Dispatch, type SetStateAction, useState } from 'react';
import { useKeptInAddress } from '../address/use-kept-in-address';
import { countNights } from '../dates/stay-dates';
import { type Line, type Selection, linesOf, optionsOf } from './selection';
import { readSelection, selectionParams } from './selection-params';
import { isSoldOut, roomsLeft } from './stock';
import { useAvailability } from './use-availability';
import { usePanelQuote } from './use-quote';

/** Options being chosen, for a new booking or for a change. */
export interface Choosing {
  selection: Selection;
  change: Dispatch<SetStateAction<Selection>>;
  lines: Line[];
  /** The server's lines, once it has answered. */
  priced: readonly QuotedLine[];
  roomsLeft(optionId: number): number;
}

/** The booking being put together, which the tabs and the panel share. */
export interface Booking extends Choosing {
  /** 0 until the dates are complete. */
  nights: number;
  quote: ReturnType<typeof usePanelQuote>;
  /** For one night while there are no dates. Missing until the first quote, and after a failed one. */
  price: Price | undefined;
  isSoldOut(night: Day): boolean;
}

const NOTHING: Price = { subtotal: 0, surcharge: 0, total: 0 };

export function useBooking(detail: PackageDetail, isPreview: boolean): Booking {
  const [params] = useSearchParams();
  const [selection, change] = useState(() => readSelection(params));
  useKeptInAddress(selectionParams(selection));
  const stock = useAvailability(detail.id, !isPreview);
  const nights = countNights(selection, useToday());
  const stay = nights > 0 ? nightsOf(selection.checkIn, selection.checkOut) : [];
  const lines = linesOf(selection, detail);

  const quote = usePanelQuote(detail.id, { ...selection, options: optionsOf(lines) }, nights > 0);
  return {
    selection,
    change,
    lines,
    nights,
    quote,
    priced: quote.data?.lines ?? [],
    price: lines.length > 0 ? quote.data : NOTHING,
    roomsLeft: (optionId) => roomsLeft(stock, optionId, stay),
    isSoldOut: (night) => isSoldOut(stock, lines, night),
  };
}
