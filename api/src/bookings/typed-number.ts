const BOOKING_NUMBER = /^(?:예약(?:번호)?|번호|no\.?)?[:#-]*(\d{1,9})번?(?:예약)?\.?$/i;

/** The booking that staff mean by `28`, `예약28`, `예약번호: 28`, `#28` or `28번`. */
export function bookingNumberIn(typed: string): number | undefined {
  const text = typed.normalize('NFKC');
  // Digits in groups are a phone number or a date.
  if (/\d\s+\d/.test(text)) return undefined;
  const digits = BOOKING_NUMBER.exec(text.replace(/\s/g, ''))?.[1];
  return digits === undefined ? undefined : Number(digits);
}
