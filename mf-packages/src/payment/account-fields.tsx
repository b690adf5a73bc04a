import type { BankAccount } from '@workation/shared/contracts/payments';
import { FormColumns, FormItem } from '@workation/shared/forms/form';
import { required } from '@workation/shared/forms/rules';
import { BANKS } from '@workation/shared/rules/banks';
import AutoComplete from 'antd/es/auto-complete';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';

const BANK_NAMES = BANKS.map(({ name }) => ({ value: name }));

export const NO_ACCOUNT: BankAccount = { bank: '', accountNo: '', holder: '' };

export function AccountFields(): ReactNode {
  return (
    <FormColumns>
      <FormItem name="bank" label="은행" rules={[required('은행을 입력해 주세요.')]}>
        <AutoComplete options={BANK_NAMES} showSearch={{ filterOption: true }} />
      </FormItem>
      <FormItem name="accountNo" label="계좌번호" rules={[required('계좌번호를 입력해 주세요.')]}>
        <Input inputMode="numeric" autoComplete="off" />
      </FormItem>
      <FormItem name="holder" label="예금주" rules={[required('예금주를 입력해 주세요.')]}>
        <Input autoComplete="off" />
      </FormItem>
    </FormColumns>
  );
}
