import { digitsOf } from '@workation/shared/rules/digits';

export interface DigitRule {
  /** For a number that begins as `digits` do. */
  maxDigits(digits: string): number;
  normalize(typed: string): string;
  format(digits: string): string;
}

export interface Edit {
  before: string;
  after: string;
  caret: number;
  /** The input event's own name for what happened, such as `deleteContentBackward`. */
  inputType?: string;
}

function positionAfterDigits(text: string, count: number): number {
  return count === 0 ? 0 : ([...text.matchAll(/\d/g)][count - 1]?.index ?? text.length) + 1;
}

/** Regroups an edited number, and leaves the caret after the same digit. */
export function regroup(
  rule: DigitRule,
  { before, after, caret, inputType }: Edit,
): { text: string; caret: number } {
  const maxDigits = rule.maxDigits(rule.normalize(after));
  let head = rule.normalize(after.slice(0, caret));
  let tail = digitsOf(after.slice(caret)).slice(0, maxDigits);

  // A deleted hyphen would only come back, so the digit beyond it goes instead.
  if (digitsOf(after) === digitsOf(before)) {
    if (inputType === 'deleteContentBackward') head = head.slice(0, -1);
    if (inputType === 'deleteContentForward') tail = tail.slice(1);
  }
  // As with `maxlength`, it is the new digits that do not fit, never the ones after them.
  head = head.slice(0, maxDigits - tail.length);

  const text = rule.format(head + tail);
  return { text, caret: positionAfterDigits(text, head.length) };
}

/** Takes the browser's own event, since antd's holds only a copy of the input. */
export function regroupInput(rule: DigitRule, before: string, event: InputEvent): string {
  const input = event.target as HTMLInputElement;
  const { text, caret } = regroup(rule, {
    before,
    after: input.value,
    caret: input.selectionEnd ?? input.value.length,
    inputType: event.inputType,
  });
  // Written here, the value is already right when React renders, so the caret is left alone.
  input.value = text;
  input.setSelectionRange(caret, caret);
  return text;
}
