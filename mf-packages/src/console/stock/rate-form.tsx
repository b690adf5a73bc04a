import { Form, FormActions, FormItem, SubmitButton, useWatch } from '@workation/shared/forms/form';
import { useDialogs } from '@workation/shared/host';
import { readWhole } from '@workation/shared/rules/typed-number';
import Checkbox from 'antd/es/checkbox';
import type { FormInstance } from 'antd/es/form';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { NO_RANGE } from './night-range';
import { BLANK, RangeFields, type RangeValues } from './range-fields';
import { type Room, useSetRates } from './use-stock';

/** Nothing typed leaves the value alone. What is no whole number goes on, for the server to refuse. */
export const asTyped = (typed: string): number | string | undefined =>
  typed.trim() === '' ? undefined : (readWhole(typed) ?? typed);

export function RateForm({
  room,
  form,
}: {
  room: Room;
  form: FormInstance<RangeValues>;
}): ReactNode {
  const { toast } = useDialogs();
  const setRates = useSetRates(room.id);
  const clearsPrice = useWatch('clearsPrice', form);

  async function apply({ from, to, weekdays, ...typed }: RangeValues): Promise<void> {
    const minNights = asTyped(typed.minNights);
    const { nights } = await setRates.mutateAsync({
      ...{ from, to, weekdays, version: room.ratesVersion },
      price: typed.clearsPrice ? null : asTyped(typed.price),
      minNights: minNights === 1 ? null : minNights,
    });
    toast(`${nights}일의 요금을 바꿨습니다.`);
    form.setFieldsValue(NO_RANGE);
  }

  return (
    <Form form={form} label="날짜별 요금" initialValues={BLANK} onSubmit={apply}>
      <RangeFields />
      <FormItem
        name="price"
        label="1박 요금"
        extra="비워 두면 그대로입니다. 주말 요금보다 먼저 적용됩니다."
      >
        <Input inputMode="numeric" autoComplete="off" disabled={clearsPrice} />
      </FormItem>
      <FormItem name="clearsPrice" valuePropName="checked">
        <Checkbox>기본·주말 요금으로 되돌리기</Checkbox>
      </FormItem>
      <FormItem
        name="minNights"
        label="최소 숙박 일수"
        extra="그날 체크인하는 예약에 적용됩니다. 1을 넣으면 제한이 없어집니다."
      >
        <Input inputMode="numeric" autoComplete="off" />
      </FormItem>
      <FormActions>
        <SubmitButton block>요금 적용</SubmitButton>
      </FormActions>
    </Form>
  );
}
