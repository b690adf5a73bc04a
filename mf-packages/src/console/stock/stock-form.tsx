import { type ApiError, errorMessage, hasErrorCode } from '@workation/shared/client';
import type { StockChanged } from '@workation/shared/contracts/catalog-console';
import { Form, FormActions, FormItem, SubmitButton } from '@workation/shared/forms/form';
import { isConflict } from '@workation/shared/forms/refusal';
import { useDialogs } from '@workation/shared/host';
import type { FormInstance } from 'antd/es/form';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { NO_RANGE } from './night-range';
import { BLANK, RangeFields, type RangeValues } from './range-fields';
import { type Change, useSetStock } from './use-stock';

const typedOf = ({ from, to, weekdays, quantity }: Change): string =>
  JSON.stringify([from, to, weekdays, quantity]);

interface StockFormProps {
  room: { id: number; defaultRooms: number; version?: number };
  form: FormInstance<RangeValues>;
}

export function StockForm({ room, form }: StockFormProps): ReactNode {
  const { confirm, toast } = useDialogs();
  const setStock = useSetStock(room.id);

  function offerRest(refusal: ApiError, { quantity }: Change): Promise<boolean> {
    const isClosing = Number(quantity) === 0;
    const question = isClosing
      ? '아직 팔리지 않은 객실을 모두 닫을까요?'
      : '예약된 객실은 남기고 나머지를 줄일까요?';
    return confirm(question, {
      detail: `${errorMessage(refusal)} 이미 받은 예약은 그대로 두고, 그 예약이 취소되어도 판매 객실은 ${Number(quantity)}실로 맞춥니다.`,
      okLabel: isClosing ? '남은 객실 닫기' : '나머지 줄이기',
    });
  }

  async function send(change: Change): Promise<StockChanged> {
    // After a lost reply the same press is the same request, whatever the calendar has read since.
    const unanswered = setStock.isError && !isConflict(setStock.error) && setStock.variables;
    const isRetry = unanswered && typedOf(unanswered) === typedOf(change);
    try {
      return await setStock.mutateAsync(isRetry ? unanswered : change);
    } catch (error) {
      if (!hasErrorCode(error, 'STOCK-0001') || !(await offerRest(error, change))) throw error;
      return setStock.mutateAsync({ ...change, keepBooked: true });
    }
  }

  // The version is the calendar's, not `Form`'s, which would drop a range pressed on the calendar.
  async function apply({ from, to, weekdays, quantity }: RangeValues): Promise<void> {
    const { nights, bookedNights } = await send({
      from,
      to,
      weekdays,
      quantity,
      version: room.version,
    });
    const kept = bookedNights ? ` 그중 ${bookedNights}일은 예약된 객실만 남겼습니다.` : '';
    toast(`${nights}일의 판매 객실 수를 바꿨습니다.${kept}`);
    form.setFieldsValue(NO_RANGE);
  }

  return (
    <Form form={form} initialValues={BLANK} onSubmit={apply}>
      <RangeFields />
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
  );
}
