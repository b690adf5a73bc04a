/** Full-width digits count as digits; everything else is dropped. */
export function digitsOf(typed: string): string {
  return typed.normalize('NFKC').replace(/\D/g, '');
}

/** Whether `typed` holds nothing but digits and the marks that people put between them. */
export function isWrittenNumber(typed: string): boolean {
  return /^[\d\s\p{Pd}\p{Cf}−.()+]*$/u.test(typed.normalize('NFKC'));
}

/** Hyphenates after each of `sizes`, and never ends on a hyphen, so it suits half-typed numbers. */
export function groupDigits(digits: string, sizes: readonly number[]): string {
  const [size, ...rest] = sizes;
  if (size === undefined || digits.length <= size) return digits;
  return `${digits.slice(0, size)}-${groupDigits(digits.slice(size), rest)}`;
}
