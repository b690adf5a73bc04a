const CONTROLS_AND_LONE_SURROGATES = /(?![\t\n])[\p{Cc}\p{Cs}]/gu;

/** Hangul from a Mac arrives decomposed, and PostgreSQL refuses NUL and lone surrogates. */
export function cleanText(typed: string): string {
  return typed.replace(CONTROLS_AND_LONE_SURROGATES, '').normalize('NFC').trim();
}
