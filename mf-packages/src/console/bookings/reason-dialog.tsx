import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { atMost, required } from '@workation/shared/forms/rules';
import { MAX_REASON_LENGTH } from '@workation/shared/rules/booking-limits';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';

interface ReasonDialogProps {
  title: string;
  label: string;
  submitLabel: string;
  send(reason: string): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** For a step that cannot be undone: `children` says what it does, and the reason is recorded. */
export function ReasonDialog({ label, send, children, ...dialog }: ReasonDialogProps): ReactNode {
  const rules = [required(`${label}를 입력해 주세요.`), atMost(MAX_REASON_LENGTH)];
  return (
    <FormDialog
      {...dialog}
      danger
      closeLabel="닫기"
      initialValues={{ reason: '' }}
      onSubmit={({ reason }) => send(reason).then(dialog.onClose)}
    >
      <p>{children}</p>
      <FormItem name="reason" label={label} rules={rules}>
        <Input.TextArea rows={3} />
      </FormItem>
    </FormDialog>
  );
}
