import { ACCOUNT_MESSAGES } from './account';
import { digitsOf, groupDigits, isWrittenNumber } from './digits';

export const BUSINESS_NUMBER_DIGITS = 10;

const WEIGHTS = [1, 3, 7, 1, 3, 7, 1, 3, 5];

export function normalizeBusinessNumber(typed: string): string {
  return digitsOf(typed);
}

function hasCheckDigit(digits: string): boolean {
  const at = (index: number): number => Number(digits[index]);
  const weighted = WEIGHTS.reduce((sum, weight, index) => sum + weight * at(index), 0);
  const sum = weighted + Math.floor((at(8) * 5) / 10);
  return Number(digits) !== 0 && at(9) === (10 - (sum % 10)) % 10;
}

/** Checks the National Tax Service's check digit, not whether the business exists. */
export function businessNumberProblem(typed: string): string | null {
  const digits = digitsOf(typed);
  if (!isWrittenNumber(typed) || digits.length !== BUSINESS_NUMBER_DIGITS)
    return ACCOUNT_MESSAGES.businessNumber;
  return hasCheckDigit(digits)
    ? null
    : '있을 수 없는 사업자등록번호입니다. 잘못 입력한 숫자가 없는지 확인해 주세요.';
}

export function isBusinessNumber(typed: string): boolean {
  return businessNumberProblem(typed) === null;
}

/** `124-81-00998`, whole or half typed. */
export function formatBusinessNumber(digits: string): string {
  return groupDigits(digits, [3, 2]);
}
