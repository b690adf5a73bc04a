export const MAX_INCLUDED_ITEMS = 20;
export const MAX_INCLUDED_LENGTH = 100;

/** The page draws its own marks, so a typed one would show twice. */
const BULLETS = /^(?:\s*(?:[-*](?!\S)|[•·]))+/;

/** What a price includes, from a host's text with one item a line. */
export function includedItems(text: string): string[] {
  const lines = text.split(/[\r\n]+/).map((line) => line.replace(BULLETS, '').trim());
  return [...new Set(lines.filter(Boolean))];
}
