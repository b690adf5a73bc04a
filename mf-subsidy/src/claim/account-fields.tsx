import { FormColumns, FormItem } from '@workation/shared/forms/form';
import { required } from '@workation/shared/forms/rules';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { SuggestingInput } from '../fields/suggesting-input';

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

export function AccountFields(): ReactNode {
  return (
    <FormColumns>
      <FormItem name={['account', 'bank']} label="은행" rules={[required('은행을 입력해 주세요.')]}>
        <SuggestingInput names={BANKS} />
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
