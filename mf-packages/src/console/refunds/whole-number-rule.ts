import { check } from '@workation/shared/forms/rules';
import type { Rule } from 'antd/es/form';

/** `topic` begins the message, and carries its own particle. */
export function wholeNumberUpTo(max: number, topic: string): Rule {
  return check(
    (typed: string | number) =>
      !(/^\s*\d+\s*$/.test(String(typed)) && Number(typed) <= max) &&
      `${topic} 0~${max} 사이의 정수로 입력해 주세요.`,
  );
}
