import type { Rule } from 'antd/es/form';
import { isBlank } from '../rules/text';

/** A form rule from a function that names the problem with a value, or finds none. */
export function check<Value>(
  problemWith: (value: Value) => string | false | null | undefined,
): Rule {
  return {
    async validator(_, value: Value) {
      const problem = problemWith(value);
      if (problem) throw new Error(problem);
    },
  };
}

/** Refuses nothing chosen, an empty list, and text that shows nothing. */
export function required(message: string): Rule {
  return {
    required: true,
    ...check((value) => isBlank(String(value ?? '')) && message),
  };
}

/** Refuses longer text, where `maxLength` would cut a paste off unnoticed. */
export function atMost(limit: number): Rule {
  return check(
    (text: string | undefined = '') =>
      text.normalize('NFC').trim().length > limit &&
      `${limit.toLocaleString('ko-KR')}자까지 입력할 수 있습니다.`,
  );
}
