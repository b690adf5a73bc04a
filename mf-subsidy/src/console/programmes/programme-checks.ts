import { check } from '@workation/shared/forms/rules';
import { formatWon } from '@workation/shared/rules/price';
import {
  PROGRAMME_CODE,
  PROGRAMME_PROBLEMS,
  PROGRAMME_RANGES,
  documentKindsProblem,
} from '@workation/shared/rules/subsidy/programme-limits';
import type { Rule, RuleObject } from 'antd/es/form';
import { readWhole } from '@workation/shared/rules/typed-number';
import { readCode, readKinds } from './programme-values';

export type NumberName = keyof typeof PROGRAMME_RANGES;

export function inRange(name: NumberName, mayBeEmpty = false): Rule {
  const { min, max, message } = PROGRAMME_RANGES[name];
  return check((typed: string) => {
    const value = readWhole(typed) ?? NaN;
    return !(mayBeEmpty && typed.trim() === '') && !(value >= min && value <= max) && message;
  });
}

export function coversCommitted(committed: number): Rule {
  return check(
    (typed: string) =>
      (readWhole(typed) ?? committed) < committed &&
      `예산은 이미 배정된 ${formatWon(committed)}보다 적을 수 없습니다.`,
  );
}

export const IS_CODE = check(
  (typed: string) => !PROGRAMME_CODE.test(readCode(typed)) && PROGRAMME_PROBLEMS.code,
);

export const ARE_KINDS = check((typed: string) => documentKindsProblem(readKinds(typed)));

export const NOT_BELOW_MIN_NIGHTS: Rule = (form) =>
  check((typed: string) => {
    const least = readWhole(form.getFieldValue(['rule', 'minNights']) as string) ?? 0;
    return (readWhole(typed) ?? least) < least && PROGRAMME_PROBLEMS.maxNights;
  }) as RuleObject;

export const NOT_BEFORE_VALID_FROM: Rule = (form) =>
  check((day: string) => {
    const first = form.getFieldValue(['rule', 'validFrom']) as string;
    return Boolean(day) && day < first && PROGRAMME_PROBLEMS.validTo;
  }) as RuleObject;
