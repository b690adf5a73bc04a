import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { useSearchParams, useToday } from '@workation/shared/host';
import { type Day, nightsOf } from '@workation/shared/rules/dates';
import { type Price, priceBooking } from '@workation/shared/rules/price';
import { type Dispatch, type SetStateAction, useState } from 'react';
import { useKeptInAddress } from '../address/use-kept-in-address';
import { countNights } from '../dates/stay-dates';
import { type Line, type Selection, linesOf } from './selection';
import { readSelection, selectionParams } from './selection-params';
import { isSoldOut, roomsLeft } from './stock';
import { useAvailability } from './use-availability';

/** The booking being put together, which the tabs and the panel share. */
export interface Booking {
  selection: Selection;
  change: Dispatch<SetStateAction<Selection>>;
  lines: Line[];
  /** 0 until the dates are complete. */
  nights: number;
  /** For one night while there are no dates. */
  price: Price;
  roomsLeft(optionId: number): number;
  isSoldOut(night: Day): boolean;
}

export function useBooking(detail: PackageDetail, isPreview: boolean): Booking {
  const [params] = useSearchParams();
  const [selection, change] = useState(() => readSelection(params));
  useKeptInAddress(selectionParams(selection));
  const stock = useAvailability(detail.id, !isPreview);
  const nights = countNights(selection, useToday());
  const stay = nights > 0 ? nightsOf(selection.checkIn, selection.checkOut) : [];
  const lines = linesOf(selection, detail);

  return {
    selection,
    change,
    lines,
    nights,
    price: priceBooking(lines, Math.max(nights, 1), detail.regType),
    roomsLeft: (optionId) => roomsLeft(stock, optionId, stay),
    isSoldOut: (night) => isSoldOut(stock, lines, night),
  };
}
