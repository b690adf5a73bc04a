const CONTROLS_AND_LONE_SURROGATES = /(?![\t\n])[\p{Cc}\p{Cs}]/gu;
/** Default-ignorable letters include the Hangul filler, U+3164. U+2800 is a blank in Braille. */
const SHOWS_SOMETHING = /[^\s\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Whether a text shows nothing on screen. */
export function isBlank(typed: string): boolean {
  return !SHOWS_SOMETHING.test(typed);
}

/**
 * Hangul from a Mac arrives decomposed, and PostgreSQL refuses NUL and lone surrogates. Text that
 * shows nothing becomes empty.
 */
export function cleanText(typed: string): string {
  if (isBlank(typed)) return '';
  return typed.replace(CONTROLS_AND_LONE_SURROGATES, '').normalize('NFC').trim();
}
