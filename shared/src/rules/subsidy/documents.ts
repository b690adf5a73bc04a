import { RECEIPT_KIND, type SubsidyRule } from './rule';

/** The kinds that a claim still needs. Anything spent outside the booking needs a receipt. */
export function missingDocuments(
  { documents }: Pick<SubsidyRule, 'documents'>,
  held: readonly { kind: string }[],
  spentOutside = 0,
): string[] {
  const needed = spentOutside > 0 ? [...documents, RECEIPT_KIND] : documents;
  return needed.filter((required) => !held.some(({ kind }) => kind === required));
}
