import type { HostCalendar } from '@workation/shared/contracts/bookings/calendar';
import { DayPicker } from '@workation/shared/forms/day-picker';
import { FormColumns, FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { atMost, required } from '@workation/shared/forms/rules';
import { useDialogs, useToday } from '@workation/shared/host';
import { MAX_NAME_LENGTH } from '@workation/shared/rules/account';
import { MAX_GUEST_NOTE_LENGTH } from '@workation/shared/rules/booking-limits';
import { type Day, addDays } from '@workation/shared/rules/dates';
import Input from 'antd/es/input';
import Select from 'antd/es/select';
import type { ReactNode } from 'react';
import { type NewBlock, useBlockRooms } from './use-calendar';

/** Where on the grid a block begins. */
export interface Spot {
  optionId: number;
  night: Day;
}

interface BlockDialogProps {
  rooms: HostCalendar['rooms'];
  spot: Spot;
  onClose(): void;
}

export function BlockDialog({
  rooms,
  spot: { optionId, night },
  onClose,
}: BlockDialogProps): ReactNode {
  const draft = `mf-packages:block-${optionId}-${night}`;
  const block = useBlockRooms(draft);
  const { toast } = useDialogs();
  const today = useToday();

  return (
    <FormDialog<NewBlock>
      title="객실 막기"
      submitLabel="막기"
      width={520}
      draft={draft}
      initialValues={{
        name: '',
        optionId,
        quantity: '1',
        startDate: night,
        endDate: addDays(night, 1),
        note: '',
      }}
      onSubmit={async (values) => {
        await block.mutateAsync(values);
        onClose();
        toast('객실을 막았습니다.');
      }}
      onClose={onClose}
    >
      <FormItem
        name="name"
        label="이름"
        rules={[required('이름을 입력해 주세요.'), atMost(MAX_NAME_LENGTH)]}
      >
        <Input autoComplete="off" placeholder="손님 이름이나 막는 이유" />
      </FormItem>
      <FormColumns>
        <FormItem name="optionId" label="객실" required>
          <Select options={rooms.map(({ id, name }) => ({ value: id, label: name }))} />
        </FormItem>
        <FormItem name="quantity" label="객실 수" rules={[required('객실 수를 입력해 주세요.')]}>
          <Input inputMode="numeric" />
        </FormItem>
      </FormColumns>
      <FormColumns>
        <FormItem name="startDate" label="체크인" required>
          <DayPicker allowClear={false} min={today} />
        </FormItem>
        <FormItem name="endDate" label="체크아웃" required>
          <DayPicker allowClear={false} min={addDays(today, 1)} />
        </FormItem>
      </FormColumns>
      <FormItem name="note" label="메모" rules={[atMost(MAX_GUEST_NOTE_LENGTH)]}>
        <Input.TextArea rows={2} placeholder="예: 전화 예약, 현장 결제" />
      </FormItem>
    </FormDialog>
  );
}
