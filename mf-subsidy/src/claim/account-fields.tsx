import { FormColumns, FormItem } from '@workation/shared/forms/form';
import { required } from '@workation/shared/forms/rules';
import { BANKS } from '@workation/shared/rules/banks';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { SuggestingInput } from '../fields/suggesting-input';

const BANK_NAMES = BANKS.map(({ name }) => name);

export function AccountFields(): ReactNode {
  return (
    <FormColumns>
      <FormItem
        name={['account', 'bank']}
        label="은행"
        extra="목록에서 고르면 지급이 빠릅니다."
        rules={[required('은행을 입력해 주세요.')]}
      >
        <SuggestingInput names={BANK_NAMES} />
      </FormItem>
      <FormItem
        name={['account', 'number']}
        label="계좌번호"
        extra="암호화해 보관합니다."
        rules={[required('계좌번호를 입력해 주세요.')]}
      >
        <Input inputMode="numeric" autoComplete="off" />
      </FormItem>
      <FormItem
        name={['account', 'holder']}
        label="예금주"
        extra="본인 명의 계좌"
        rules={[required('예금주를 입력해 주세요.')]}
      >
        <Input autoComplete="off" />
      </FormItem>
    </FormColumns>
  );
}
