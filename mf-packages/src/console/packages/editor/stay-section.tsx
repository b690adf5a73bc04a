import { FormItem } from '@workation/shared/forms/form';
import { timeChoices } from '@workation/shared/rules/arrival';
import { INSTANT_HOLD_MINUTES } from '@workation/shared/rules/booking-status';
import { Card } from '@workation/shared/ui/card';
import Select from 'antd/es/select';
import Switch from 'antd/es/switch';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { type PackageForm, field } from './package-form';

export function StaySection({ saved }: { saved: PackageForm }): ReactNode {
  return (
    <Card title="예약과 도착">
      <FormItem
        {...field('instantBooking')}
        extra={`켜면 손님이 승인을 기다리지 않고 바로 결제합니다. ${INSTANT_HOLD_MINUTES}분 안에 결제하거나 계좌이체를 고르지 않으면 객실이 다시 풀립니다. 다른 곳에서 받은 예약은 예약 달력에서 꼭 막아 두세요.`}
      >
        <Switch />
      </FormItem>
      <div className={styles.columns}>
        {(['checkInTime', 'checkOutTime'] as const).map((name) => (
          <FormItem key={name} {...field(name)} normalize={(time) => time ?? null}>
            <Select
              allowClear
              showSearch
              placeholder="정하지 않음"
              options={timeChoices(saved[name]).map((value) => ({ value, label: value }))}
            />
          </FormItem>
        ))}
      </div>
    </Card>
  );
}
