import { DayPicker } from '@workation/shared/forms/day-picker';
import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { required } from '@workation/shared/forms/rules';
import { useToday } from '@workation/shared/host';
import { type Day, formatDay } from '@workation/shared/rules/dates';
import type { ReactNode } from 'react';

interface ExtendDialogProps {
  lastDay: Day;
  send(until: Day): Promise<unknown>;
  onClose(): void;
}

export function ExtendDialog({ lastDay, send, onClose }: ExtendDialogProps): ReactNode {
  const today = useToday();
  return (
    <FormDialog
      title="결제 기한 연장"
      submitLabel="연장하기"
      initialValues={{ until: '' }}
      onSubmit={({ until }) => send(until).then(onClose)}
      onClose={onClose}
    >
      <FormItem
        name="until"
        label="새 결제 기한"
        extra={`그날 자정까지 객실을 잡아 둡니다. ${formatDay(lastDay)}까지 고를 수 있습니다.`}
        rules={[required('날짜를 골라 주세요.')]}
      >
        <DayPicker min={today} max={lastDay} />
      </FormItem>
    </FormDialog>
  );
}
