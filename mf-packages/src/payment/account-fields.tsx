import { ApiError, errorMessage } from '@workation/shared/client';
import type { BankAccount } from '@workation/shared/contracts/payments';
import { Field, inputClass } from '@workation/shared/ui/field';
import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './payment.module.css';

const BANKS =
  'KB국민은행 신한은행 우리은행 하나은행 NH농협은행 IBK기업은행 카카오뱅크 토스뱅크 케이뱅크 SC제일은행 iM뱅크 부산은행 경남은행 광주은행 전북은행 제주은행 수협은행 새마을금고 신협 우체국';

const LABELS = { bank: '은행', accountNo: '계좌번호', holder: '예금주' };

export const NO_ACCOUNT: BankAccount = { bank: '', accountNo: '', holder: '' };

/** The account field that the server refused, if the error is about one. */
export function refusedField(error: unknown): string | undefined {
  const field = error instanceof ApiError && error.details.field;
  return Object.keys(LABELS).find((name) => name === field);
}

interface AccountFieldsProps {
  value: BankAccount;
  onChange(value: BankAccount): void;
  error: unknown;
}

export function AccountFields({ value, onChange, error }: AccountFieldsProps): ReactNode {
  const banks = useId();
  const field = (name: keyof BankAccount, extra?: ComponentProps<'input'>): ReactNode => (
    <Field
      label={LABELS[name]}
      required
      error={refusedField(error) === name ? errorMessage(error) : null}
    >
      {(control) => (
        <input
          {...control}
          {...extra}
          className={inputClass}
          autoComplete="off"
          value={value[name]}
          onChange={({ target }) => onChange({ ...value, [name]: target.value })}
        />
      )}
    </Field>
  );
  return (
    <div className={styles.fields}>
      {field('bank', { list: banks })}
      {field('accountNo', { inputMode: 'numeric' })}
      {field('holder')}
      <datalist id={banks}>
        {BANKS.split(' ').map((bank) => (
          <option key={bank} value={bank} />
        ))}
      </datalist>
    </div>
  );
}
