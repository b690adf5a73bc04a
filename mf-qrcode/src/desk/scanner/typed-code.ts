const PASS_DIGITS = 40;
/** Longer than any booking number, so a mistyped code is reported as an unknown code. */
const LONG_NUMBER = /\d{12,}$/;

/**
 * The pass code in what was typed, scanned or pasted, if there is one. A scanner types after
 * whatever the field already held, and a guest may send the pass's whole address.
 */
export function findPassCode(typed: string): string | undefined {
  return LONG_NUMBER.exec(typed.normalize('NFKC').replace(/\s/g, ''))?.[0].slice(-PASS_DIGITS);
}
