import type { BankAccount } from '@workation/shared/contracts/payments';
import { FormColumns, FormItem } from '@workation/shared/forms/form';
import { required } from '@workation/shared/forms/rules';
import AutoComplete from 'antd/es/auto-complete';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';

const BANKS =
  'KB국민은행 신한은행 우리은행 하나은행 NH농협은행 IBK기업은행 카카오뱅크 토스뱅크 케이뱅크 SC제일은행 iM뱅크 부산은행 경남은행 광주은행 전북은행 제주은행 수협은행 새마을금고 신협 우체국'
    .split(' ')
    .map((value) => ({ value }));

export const NO_ACCOUNT: BankAccount = { bank: '', accountNo: '', holder: '' };

export function AccountFields(): ReactNode {
  return (
    <FormColumns>
      <FormItem name="bank" label="은행" rules={[required('은행을 입력해 주세요.')]}>
        <AutoComplete options={BANKS} showSearch={{ filterOption: true }} />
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
