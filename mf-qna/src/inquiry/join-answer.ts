import type { Inquiry } from '@workation/shared/contracts/support/inquiries';

/** Empty when the inquiry has no opening, body or closing. */
export function joinAnswer({ opening, answerContent, closing }: Inquiry): string {
  return [opening, answerContent, closing].filter(Boolean).join('\n\n');
}
