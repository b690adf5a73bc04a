import { Form, FormActions, FormItem, SubmitButton } from '@workation/shared/forms/form';
import { formatWon } from '@workation/shared/rules/price';
import { Card } from '@workation/shared/ui/card';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { asTyped } from './rate-form';
import { type Room, useSetWeekendPrice } from './use-stock';

export function WeekendForm({ room }: { room: Room }): ReactNode {
  const save = useSetWeekendPrice(room.id);
  const price = room.weekendPrice?.toLocaleString('ko-KR') ?? '';
  return (
    <Card title="주말 요금">
      <Form
        key={price}
        label="주말 요금"
        initialValues={{ price }}
        onSubmit={(typed) =>
          save.mutateAsync({ price: asTyped(typed.price) ?? null, version: room.ratesVersion })
        }
      >
        <FormItem
          name="price"
          label="주말 1박 요금"
          extra={`금·토요일과 공휴일 전날 밤에 적용됩니다. 비워 두면 기본 요금 ${formatWon(room.price ?? 0)}을 받습니다.`}
        >
          <Input inputMode="numeric" autoComplete="off" />
        </FormItem>
        <FormActions>
          <SubmitButton variant="secondary" block>
            주말 요금 저장
          </SubmitButton>
        </FormActions>
      </Form>
    </Card>
  );
}
