const WHOLE = /^(?:\d{1,13}|\d{1,3}(?:,\d{3}){1,4})$/;

/** Reads `150,000원` and full-width digits. Anything else, such as `15만` or `1,5`, is undefined. */
export function readWhole(typed: string): number | undefined {
  const text = typed.normalize('NFKC').replace(/\s|^\s*₩|원\s*$/g, '');
  return WHOLE.test(text) ? Number(text.replaceAll(',', '')) : undefined;
}

/** A sum that may be left empty, for nothing. */
export function readWon(typed: string): number | undefined {
  return typed.trim() === '' ? 0 : readWhole(typed);
}
