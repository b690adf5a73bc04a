import { FormItem } from './form';
import { FormDialog } from './form-dialog';
import { atMost, required } from './rules';
import { MAX_REASON_LENGTH } from '../rules/booking-limits';
import Input from 'antd/es/input';
import { type ReactNode, useState } from 'react';

interface ReasonDialogProps {
  title: string;
  label: string;
  submitLabel: string;
  /** Of the record. The one that the dialog opened on is sent, however the page refreshes. */
  version?: number;
  send(reason: string, version: number | undefined): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** For a step that cannot be undone: `children` says what it does, and the reason is recorded. */
export function ReasonDialog(props: ReasonDialogProps): ReactNode {
  const { label, version, send, children, ...dialog } = props;
  const [openedOn] = useState(version);
  const rules = [required(`${label}를 입력해 주세요.`), atMost(MAX_REASON_LENGTH)];
  return (
    <FormDialog
      {...dialog}
      danger
      closeLabel="닫기"
      initialValues={{ reason: '' }}
      version={openedOn}
      onSubmit={({ reason }, seen) => send(reason, seen.version).then(dialog.onClose)}
    >
      {children}
      <FormItem name="reason" label={label} rules={rules}>
        <Input.TextArea rows={3} />
      </FormItem>
    </FormDialog>
  );
}
