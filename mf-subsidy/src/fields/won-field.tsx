import { FormItem } from '@workation/shared/forms/form';
import { check } from '@workation/shared/forms/rules';
import Input from 'antd/es/input';
import type { ComponentProps, ReactNode } from 'react';
import { readWon } from '@workation/shared/rules/typed-number';

const IS_SUM = check(
  (typed: string) => readWon(typed) === undefined && '금액을 원 단위 숫자로 입력해 주세요.',
);

/** Keeps the text as typed, where InputNumber would turn `15만` into 15 without a word. */
export function WonField(item: ComponentProps<typeof FormItem>): ReactNode {
  return (
    <FormItem {...item} rules={[IS_SUM]}>
      <Input inputMode="numeric" autoComplete="off" placeholder="0" />
    </FormItem>
  );
}
