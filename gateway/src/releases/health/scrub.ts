const MAX_MESSAGE_LENGTH = 300;
const HIDDEN = '…';

const QUERY = /\?\S+/g;
const EMAIL = /\S+@\S+\.[a-z]+/gi;
/** Pass codes, and phone, card and account numbers, however they are grouped. */
const LONG_NUMBER = /\d(?:[ .-]?\d){8,}/g;
const TOKEN = /(?=[\w-]*\d)[\w-]{24,}/g;
const QUOTED = /(?<!\w)(["'`])(.*?)(\1|$)/g;
const FOREIGN_WORDS = /[^ -~…]+(?: [^ -~…]+)*/g;

/**
 * An error's text may quote an address, a reply or what the visitor typed. Quoted and Korean text
 * is kept only if `code`, the scripts that threw it, holds the same: then a developer wrote it.
 */
export function scrub(message: string, code: string): string {
  const ifWritten = (text: string): string => (code.includes(text) ? text : HIDDEN);
  // A browser cuts its text at the same length, and half a secret no longer looks like one.
  const whole = message.slice(0, MAX_MESSAGE_LENGTH);
  const safe = whole.length < MAX_MESSAGE_LENGTH ? whole : whole.replace(/\S*$/, HIDDEN);
  return [EMAIL, TOKEN, LONG_NUMBER]
    .reduce((text, secret) => text.replace(secret, HIDDEN), safe.replace(QUERY, ''))
    .replace(
      QUOTED,
      (_, open: string, text: string, close: string) => open + ifWritten(text) + close,
    )
    .replace(FOREIGN_WORDS, ifWritten);
}
