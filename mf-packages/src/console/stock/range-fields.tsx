import { DayPicker } from '@workation/shared/forms/day-picker';
import { FormItem, useFormInstance } from '@workation/shared/forms/form';
import { required } from '@workation/shared/forms/rules';
import { useToday } from '@workation/shared/host';
import Checkbox from 'antd/es/checkbox';
import type { ReactNode } from 'react';
import { NO_RANGE, WEEKDAY_NAMES } from './night-range';
import styles from './stock-page.module.css';

const ENDS = { from: '시작일', to: '종료일' };
const WEEKDAYS = WEEKDAY_NAMES.map((label, value) => ({ label, value }));

/** The stock form and the rate form share their values, so a range outlasts a switch between them. */
export const NOTHING_TYPED = { quantity: '', price: '', clearsPrice: false, minNights: '' };
export const BLANK = { ...NO_RANGE, ...NOTHING_TYPED };

export type RangeValues = typeof BLANK;

export function RangeFields(): ReactNode {
  const form = useFormInstance<RangeValues>();
  const today = useToday();
  return (
    <>
      <p className={styles.note}>
        달력에서 첫날과 마지막 날을 차례로 누르세요. 두 날 모두 포함됩니다.
      </p>
      {Object.entries(ENDS).map(([end, label]) => (
        <FormItem key={end} name={end} label={label} rules={[required(`${label}을 골라 주세요.`)]}>
          <DayPicker min={today} onChange={() => form.setFieldValue('isOpen', false)} />
        </FormItem>
      ))}
      <FormItem name="weekdays" label="적용할 요일">
        <Checkbox.Group aria-label="적용할 요일" className={styles.weekdays} options={WEEKDAYS} />
      </FormItem>
    </>
  );
}
