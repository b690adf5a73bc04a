import type {
  PackageContent,
  PackageInput,
  PackageReceipt,
} from '@workation/shared/contracts/catalog-console';

type Rows = { id?: number }[];

const absentFrom = (others: Rows, rows: Rows): Rows =>
  rows.filter(({ id }) => !others.some((other) => other.id === id));

/** New rows are stored, and read back, in the order that they were sent. */
function pairUp(sent: Rows, saved: Rows): [number | undefined, number | undefined][] {
  const added = absentFrom(sent, saved);
  return absentFrom(saved, sent).map(({ id }, index) => [id, added[index]?.id]);
}

/** The id that each new business and option was given, under the id that the editor sent for it. */
export function newRowIds(sent: PackageInput, saved: PackageContent): PackageReceipt['rowIds'] {
  const pairs = [
    ...pairUp(sent.businesses, saved.businesses),
    ...sent.businesses.flatMap(({ options }, position) =>
      pairUp(options, saved.businesses[position]?.options ?? []),
    ),
  ];
  return Object.fromEntries(pairs.filter(([sentAs]) => sentAs !== undefined && sentAs < 0));
}
