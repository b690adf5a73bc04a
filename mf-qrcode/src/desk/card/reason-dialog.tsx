import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { atMost, required } from '@workation/shared/forms/rules';
import { useDialogs } from '@workation/shared/host';
import { MAX_DESK_REASON_LENGTH } from '@workation/shared/rules/checkins';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';

interface ReasonDialogProps<Values> {
  title: string;
  /** Labels the button, and names what was done afterwards. */
  action: string;
  /** Of the fields among `children`. */
  initialValues: Values;
  /** Of the records on screen. */
  version?: number;
  onConfirm(values: Values & { reason: string }, version: number | undefined): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

const RULES = [required('사유를 입력해 주세요.'), atMost(MAX_DESK_REASON_LENGTH)];

/** Every change to what was recorded needs a reason, which stays beside the record. */
export function ReasonDialog<Values extends object>(props: ReasonDialogProps<Values>): ReactNode {
  const { title, action, initialValues, onConfirm, onClose, children } = props;
  const dialogs = useDialogs();
  return (
    <FormDialog
      title={title}
      submitLabel={action}
      closeLabel="닫기"
      ignoreEnter
      version={props.version}
      initialValues={{ ...initialValues, reason: '' }}
      onSubmit={async (values, { version }) => {
        await onConfirm(values, version);
        dialogs.toast(`${action} 완료`);
        onClose();
      }}
      onClose={onClose}
    >
      {children}
      <FormItem name="reason" label="사유" rules={RULES}>
        <Input.TextArea rows={2} />
      </FormItem>
    </FormDialog>
  );
}
