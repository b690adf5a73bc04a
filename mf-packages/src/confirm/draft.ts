import { isDay } from '@workation/shared/rules/dates';
import type { Selection } from '../booking-panel/selection';
import { readSelection, selectionQuery } from '../booking-panel/selection-params';

const WHOLE_NUMBER = /^\d{1,15}$/;

/**
 * What the package's page hands to the confirmation. It travels in the address, which alone
 * survives a sign-up whose mailed link opens in another tab.
 */
export interface Draft {
  packageId: number;
  selection: Selection;
  /** The total that the panel showed. */
  total: number;
}

export function confirmationPath({ packageId, selection, total }: Draft): string {
  return `/packages/confirm?package=${packageId}&${selectionQuery(selection)}&total=${total}`;
}

export function quotationPath({ packageId, selection }: Omit<Draft, 'total'>): string {
  return `/packages/${packageId}/quotation?${selectionQuery(selection)}`;
}

/** The package's page, with the draft's choices in its panel. */
export function panelPath({ packageId, selection }: Omit<Draft, 'total'>): string {
  return `/packages/${packageId}?${selectionQuery(selection)}`;
}

export function readDraft(params: URLSearchParams): Draft | null {
  const [packageId, total] = [params.get('package') ?? '', params.get('total') ?? ''];
  const selection = readSelection(params);
  const { checkIn, checkOut, options } = selection;
  const isStay = isDay(checkIn) && checkIn < checkOut && options.length > 0;
  if (!isStay || !WHOLE_NUMBER.test(packageId) || !WHOLE_NUMBER.test(total)) return null;
  return { packageId: Number(packageId), selection, total: Number(total) };
}
