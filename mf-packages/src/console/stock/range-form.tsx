import { DayPicker } from '@workation/shared/forms/day-picker';
import { Form, FormActions, FormItem, SubmitButton } from '@workation/shared/forms/form';
import { required } from '@workation/shared/forms/rules';
import { useDialogs, useToday } from '@workation/shared/host';
import { Card } from '@workation/shared/ui/card';
import Checkbox from 'antd/es/checkbox';
import type { FormInstance } from 'antd/es/form';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { NO_RANGE, type NightRange, WEEKDAY_NAMES } from './night-range';
import styles from './stock-page.module.css';
import { useSetStock } from './use-stock';

const ENDS = { from: '시작일', to: '종료일' };
const WEEKDAYS = WEEKDAY_NAMES.map((label, value) => ({ label, value }));

export interface RangeValues extends NightRange {
  quantity: string;
}

interface RangeFormProps {
  room: { id: number; defaultRooms: number };
  form: FormInstance<RangeValues>;
}

export function RangeForm({ room, form }: RangeFormProps): ReactNode {
  const { toast } = useDialogs();
  const today = useToday();
  const setStock = useSetStock(room.id);

  async function apply({ from, to, weekdays, quantity }: RangeValues): Promise<void> {
    const { nights } = await setStock.mutateAsync({ from, to, weekdays, quantity });
    toast(`${nights}일의 판매 객실 수를 바꿨습니다.`);
    form.setFieldsValue(NO_RANGE);
  }

  return (
    <Card title="기간 한 번에 바꾸기">
      <Form form={form} initialValues={{ ...NO_RANGE, quantity: '' }} onSubmit={apply}>
        <p className={styles.note}>
          달력에서 첫날과 마지막 날을 차례로 누르세요. 두 날 모두 포함됩니다.
        </p>
        {Object.entries(ENDS).map(([end, label]) => (
          <FormItem
            key={end}
            name={end}
            label={label}
            rules={[required(`${label}을 골라 주세요.`)]}
          >
            <DayPicker min={today} onChange={() => form.setFieldValue('isOpen', false)} />
          </FormItem>
        ))}
        <FormItem name="weekdays" label="적용할 요일">
          <Checkbox.Group aria-label="적용할 요일" className={styles.weekdays} options={WEEKDAYS} />
        </FormItem>
        <FormItem
          name="quantity"
          label="판매 객실 수"
          required
          extra={`예약된 객실을 포함한 수입니다. 기본은 ${room.defaultRooms}실입니다.`}
        >
          <Input inputMode="numeric" />
        </FormItem>
        <FormActions>
          <SubmitButton block>재고 적용</SubmitButton>
        </FormActions>
      </Form>
    </Card>
  );
}
