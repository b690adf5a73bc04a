export const MAX_EMAIL_LENGTH = 254;

/** What stands between dots. Besides spaces, these would let an address pose as several in a header. */
const WORD = String.raw`[^\s\p{C}@<>()[\]\\,;:".]+`;
const LABEL = String.raw`(?!-)[\p{L}\p{M}\p{N}_-]+(?<!-)`;
const EMAIL = new RegExp(`^${WORD}(?:\\.${WORD})*@${LABEL}(?:\\.${LABEL})+$`, 'u');
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** Dots and plus tags are kept, since only the mailbox's own server knows what they mean. */
export function normalizeEmail(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase();
}

export function isEmail(typed: string): boolean {
  const email = normalizeEmail(typed);
  return email.length <= MAX_EMAIL_LENGTH && EMAIL.test(email) && !INVISIBLE.test(email);
}
