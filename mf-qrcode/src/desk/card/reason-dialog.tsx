import { useMutation } from '@tanstack/react-query';
import { errorMessage } from '@workation/shared/client';
import { useDialogs } from '@workation/shared/host';
import { MAX_DESK_REASON_LENGTH } from '@workation/shared/rules/checkins';
import { Callout } from '@workation/shared/ui/callout';
import { Field } from '@workation/shared/ui/field';
import Input from 'antd/es/input';
import Modal from 'antd/es/modal';
import { type ReactNode, useState } from 'react';
import styles from './card.module.css';

interface ReasonDialogProps {
  title: string;
  /** Labels the button, and names what was done afterwards. */
  action: string;
  onConfirm(reason: string): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Every change to what was recorded needs a reason, which stays beside the record. */
export function ReasonDialog(props: ReasonDialogProps): ReactNode {
  const { title, action, onConfirm, onClose, children } = props;
  const dialogs = useDialogs();
  const [reason, setReason] = useState('');
  const confirm = useMutation({
    mutationFn: () => onConfirm(reason),
    onSuccess() {
      dialogs.toast(`${action} 완료`);
      onClose();
    },
  });

  return (
    <Modal
      open
      title={title}
      okText={action}
      cancelText="닫기"
      confirmLoading={confirm.isPending}
      mask={{ closable: false }}
      onOk={() => confirm.mutate()}
      onCancel={onClose}
    >
      <div className={styles.stack}>
        {children}
        <Field label="사유" required>
          {(control) => (
            <Input.TextArea
              {...control}
              rows={2}
              maxLength={MAX_DESK_REASON_LENGTH}
              value={reason}
              onChange={(event) => setReason(event.target.value)}
            />
          )}
        </Field>
        {confirm.error && <Callout tone="danger">{errorMessage(confirm.error)}</Callout>}
      </div>
    </Modal>
  );
}
