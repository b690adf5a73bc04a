export const MAX_EMAIL_LENGTH = 254;

/** Besides spaces, these would let an address pose as several in a mail header. */
const PART = String.raw`[^\s\p{C}@<>()[\]\\,;:"]+`;
const EMAIL = new RegExp(`^${PART}@${PART}\\.${PART}$`, 'u');

/** Dots and plus tags are kept, since only the mailbox's own server knows what they mean. */
export function normalizeEmail(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase();
}

export function isEmail(typed: string): boolean {
  const email = normalizeEmail(typed);
  return email.length <= MAX_EMAIL_LENGTH && EMAIL.test(email);
}
