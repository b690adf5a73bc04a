import type {
  PackageBusiness,
  PackageDetail,
  PackageOption,
} from '@workation/shared/contracts/catalog/packages';
import type { StayDates } from '../dates/stay-dates';

/** What the visitor has chosen. Names and prices always come from the package as it is now. */
export interface Selection extends StayDates {
  headcount: number;
  options: { id: number; quantity: number }[];
}

export interface Line extends PackageOption {
  /** The product category. */
  type: string;
  businessName: string;
  desks?: number | null;
  quantity: number;
}

export function businessesOf(detail: PackageDetail): PackageBusiness[] {
  const { office, accommodation, restaurants, activities } = detail;
  return [office, accommodation, ...restaurants, ...activities].filter((one) => one !== null);
}

/** In the order chosen, leaving out any option that the package no longer sells. */
export function linesOf({ options }: Pick<Selection, 'options'>, detail: PackageDetail): Line[] {
  const onSale = businessesOf(detail).flatMap(({ category, business, facts, options: offered }) =>
    offered.map((option) => ({
      ...option,
      type: category,
      businessName: business.name,
      desks: facts?.desks,
    })),
  );
  return options.flatMap(({ id, quantity }) => {
    const option = onSale.find((candidate) => candidate.id === id);
    return option ? [{ ...option, quantity }] : [];
  });
}

export function optionsOf(lines: readonly Line[]): Selection['options'] {
  return lines.map(({ id, quantity }) => ({ id, quantity }));
}

export function withOption(selection: Selection, id: number, quantity = 1): Selection {
  if (selection.options.some((option) => option.id === id)) return selection;
  return { ...selection, options: [...selection.options, { id, quantity }] };
}

export function withoutOption(selection: Selection, id: number): Selection {
  return { ...selection, options: selection.options.filter((option) => option.id !== id) };
}

export function withQuantity(selection: Selection, id: number, quantity: number): Selection {
  const options = selection.options.map((option) => (option.id === id ? { id, quantity } : option));
  return { ...selection, options };
}
