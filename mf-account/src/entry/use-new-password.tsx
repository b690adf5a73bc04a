import { MIN_PASSWORD_LENGTH } from '@workation/shared/rules/account';
import { PasswordField } from '@workation/shared/ui/text-field';
import { type ReactNode, useState } from 'react';
import { passwordProblem } from './checks';

interface NewPassword {
  value: string;
  isFilled: boolean;
  hasProblem: boolean;
  /** The password and its confirmation, each checked as it is typed. */
  fields: ReactNode;
}

export function useNewPassword(label: string): NewPassword {
  const [value, setValue] = useState('');
  const [again, setAgain] = useState('');
  const problem = passwordProblem(value);
  const mismatch = again && again !== value ? '비밀번호가 일치하지 않습니다.' : null;

  return {
    value,
    isFilled: Boolean(value && again),
    hasProblem: Boolean(problem ?? mismatch),
    fields: (
      <>
        <PasswordField
          label={label}
          name="password"
          autoComplete="new-password"
          hint={`${MIN_PASSWORD_LENGTH}자 이상 입력해 주세요.`}
          error={problem}
          value={value}
          onChange={setValue}
        />
        <PasswordField
          label={`${label} 확인`}
          name="confirmPassword"
          autoComplete="new-password"
          error={mismatch}
          value={again}
          onChange={setAgain}
        />
      </>
    ),
  };
}
