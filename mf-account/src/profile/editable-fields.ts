import { MAX_COMPANY_LENGTH, MAX_NAME_LENGTH } from '@workation/shared/rules/account';
import {
  BUSINESS_NUMBER_DIGITS,
  businessNumberProblem,
  formatBusinessNumber,
  normalizeBusinessNumber,
} from '@workation/shared/rules/business-number';
import {
  formatPhone,
  normalizePhone,
  phoneDigitsFor,
  profilePhoneProblem,
} from '@workation/shared/rules/phone';
import { isBlank } from '@workation/shared/rules/text';
import type { DigitRule } from './regroup';

export interface EditableField {
  id: 'name' | 'phone' | 'business' | 'company';
  key: 'name' | 'phoneNum' | 'businessNo' | 'company';
  label: string;
  /** The label with its object particle. */
  asObject: string;
  placeholder: string;
  autoComplete: string;
  digits?: DigitRule;
  maxLength?: number;
  problem(typed: string): string | null;
}

export const NAME: EditableField = {
  id: 'name',
  key: 'name',
  label: '이름',
  asObject: '이름을',
  placeholder: '예약과 체크인에 쓸 이름',
  autoComplete: 'name',
  maxLength: MAX_NAME_LENGTH,
  problem: (typed) => (isBlank(typed) ? '이름을 입력해 주세요.' : null),
};

export const PHONE: EditableField = {
  id: 'phone',
  key: 'phoneNum',
  label: '전화번호',
  asObject: '전화번호를',
  placeholder: '010-1234-5678',
  autoComplete: 'tel',
  digits: { maxDigits: phoneDigitsFor, normalize: normalizePhone, format: formatPhone },
  problem: profilePhoneProblem,
};

export const COMPANY: EditableField = {
  id: 'company',
  key: 'company',
  label: '회사명',
  asObject: '회사명을',
  placeholder: '소속된 회사의 이름',
  autoComplete: 'organization',
  maxLength: MAX_COMPANY_LENGTH,
  problem: (typed) => (isBlank(typed) ? '회사명을 입력해 주세요.' : null),
};

export const BUSINESS_NUMBER: EditableField = {
  id: 'business',
  key: 'businessNo',
  label: '사업자등록번호',
  asObject: '사업자등록번호를',
  placeholder: '000-00-00000',
  autoComplete: 'off',
  digits: {
    maxDigits: () => BUSINESS_NUMBER_DIGITS,
    normalize: normalizeBusinessNumber,
    format: formatBusinessNumber,
  },
  problem: businessNumberProblem,
};

export function displayValue({ digits }: EditableField, saved: string | null): string {
  return saved && digits ? digits.format(saved) : (saved ?? '');
}
