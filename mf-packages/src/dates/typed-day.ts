const COMPLETE = /^(\d{4})\D*(\d\d)\D*(\d\d)$/;
const FINISHED = /^(\d{4})\D+(\d\d?)\D+(\d\d?)\D*$/;

function rewrite(typed: string, pattern: RegExp): string {
  const parts = pattern.exec(typed.normalize('NFKC').trim())?.slice(1);
  return parts?.map((part) => part.padStart(2, '0')).join('-') ?? typed;
}

/** `20270530` and `2027.05.30` become `2027-05-30`. Anything that may still grow is left alone. */
export function tidyWhileTyping(typed: string): string {
  return rewrite(typed, COMPLETE);
}

/** Also reads `2027. 5. 3.` and `2027년 5월 3일`. */
export function tidyWhenDone(typed: string): string {
  return rewrite(typed, FINISHED);
}
