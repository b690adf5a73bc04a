import type { BookingDetail, WantedStay } from '@workation/shared/contracts/bookings';
import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { useSearchParams, useToday } from '@workation/shared/host';
import type { Day } from '@workation/shared/rules/dates';
import { useState } from 'react';
import { useKeptInAddress } from '../address/use-kept-in-address';
import { type Line, type Selection, linesOf, optionsOf } from '../booking-panel/selection';
import { readSelection, selectionParams, selectionQuery } from '../booking-panel/selection-params';
import type { Choosing } from '../booking-panel/use-booking';
import { datesProblem } from '../dates/stay-dates';

export interface NewStay extends Pick<Choosing, 'selection' | 'change' | 'lines'> {
  /** The check-in, once it is in the past. */
  began: Day | undefined;
  /** What to ask the server about; null while there is a `problem`, or nothing differs. */
  wanted: WantedStay | null;
  problem: string | undefined;
  isUnchanged: boolean;
  reset(): void;
}

function asBooked({ startDate, endDate, headcount, lines }: BookingDetail): Selection {
  const options = lines.map(({ optionId: id, quantity }) => ({ id, quantity }));
  return { checkIn: startDate, checkOut: endDate, headcount, options };
}

const inOneOrder = (selection: Selection): string =>
  selectionQuery({ ...selection, options: selection.options.toSorted((a, b) => a.id - b.id) });

/** What is booked can be kept even when it, or its whole package, is no longer on sale. */
function chosenLines(selection: Selection, booking: BookingDetail, detail?: PackageDetail): Line[] {
  return selection.options.flatMap(({ id, quantity }): Line[] => {
    const own = booking.lines.find(({ optionId }) => optionId === id);
    if (!own) return detail ? linesOf({ options: [{ id, quantity }] }, detail) : [];
    const { name, price, productCategory: type, productName: businessName } = own;
    return [{ id, quantity, name, price, type, businessName, capacity: null }];
  });
}

/** It starts as the booking, and lives in the address, so that a reload keeps it. */
export function useNewStay(booking: BookingDetail, detail: PackageDetail | undefined): NewStay {
  const [params] = useSearchParams();
  const today = useToday();
  const [typed, change] = useState(() =>
    params.has('options') ? readSelection(params) : asBooked(booking),
  );
  const began = booking.startDate < today ? booking.startDate : undefined;
  const selection = { ...typed, checkIn: began ?? typed.checkIn };
  useKeptInAddress(selectionParams(selection));

  const lines = chosenLines(selection, booking, detail);
  const isUnchanged = inOneOrder(selection) === inOneOrder(asBooked(booking));
  const problem =
    lines.length === 0
      ? '옵션을 하나 이상 남겨 주세요. 모두 빼려면 예약을 취소해 주세요.'
      : datesProblem(selection, began ?? today)?.message;
  const { checkIn: startDate, checkOut: endDate, headcount } = selection;
  const stay = { startDate, endDate, headcount, options: optionsOf(lines) };
  return {
    ...{ selection, change, lines, began, problem, isUnchanged },
    wanted: problem || isUnchanged ? null : stay,
    reset: () => change(asBooked(booking)),
  };
}
