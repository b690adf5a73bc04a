import { errorMessage } from '@workation/shared/client';
import { type ReactNode, useId } from 'react';
import { TextField } from '../forms/controls';
import { Columns, refusedField } from '../forms/form';

const BANKS = [
  '국민은행',
  '신한은행',
  '우리은행',
  '하나은행',
  '농협은행',
  '기업은행',
  '카카오뱅크',
  '토스뱅크',
  '케이뱅크',
  '우체국',
];

export type Account = Record<'bank' | 'number' | 'holder', string>;

interface AccountFieldsProps {
  value: Account;
  onChange(account: Account): void;
  refusal: unknown;
}

export function AccountFields({ value, onChange, refusal }: AccountFieldsProps): ReactNode {
  const banksId = useId();
  const bind = (name: keyof Account) => ({
    required: true,
    autoComplete: 'off',
    value: value[name],
    error: refusedField(refusal) === `account.${name}` ? errorMessage(refusal) : null,
    onChange: (text: string) => onChange({ ...value, [name]: text }),
  });
  return (
    <Columns>
      <TextField label="은행" list={banksId} {...bind('bank')} />
      <TextField
        label="계좌번호"
        inputMode="numeric"
        hint="암호화해 보관합니다."
        {...bind('number')}
      />
      <TextField label="예금주" hint="본인 명의 계좌" {...bind('holder')} />
      <datalist id={banksId}>
        {BANKS.map((bank) => (
          <option key={bank} value={bank} />
        ))}
      </datalist>
    </Columns>
  );
}
