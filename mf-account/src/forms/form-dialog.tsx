import { Button } from '@workation/shared/ui/button';
import Modal from 'antd/es/modal';
import { type ReactNode, useEffect, useState } from 'react';
import { Form } from './form';
import styles from './forms.module.css';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  busy: boolean;
  onSubmit(): unknown;
  onClose(): void;
  /** A further action, set apart from the two main buttons. */
  aside?: ReactNode;
  children: ReactNode;
}

const focusFirstField = (fields: HTMLElement | null): void =>
  void requestAnimationFrame(() =>
    fields?.querySelector<HTMLElement>('input:not([type=radio]), :checked')?.focus(),
  );

/** Open for as long as it is mounted. A stray tap beside it does not discard what was typed. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, submitLabel, busy, onSubmit, onClose, aside, children } = props;
  // antd returns focus after its closing animation, which unmounting skips.
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus(), [opener]);
  return (
    <Modal
      open
      centered
      title={title}
      width={420}
      footer={null}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <Form onSubmit={onSubmit}>
        <div className={`${styles.form} ${styles.dialogFields}`} ref={focusFirstField}>
          {children}
        </div>
        <div className={styles.actions}>
          {aside && <span className={styles.aside}>{aside}</span>}
          <Button variant="secondary" onClick={onClose}>
            취소
          </Button>
          <Button type="submit" busy={busy}>
            {submitLabel}
          </Button>
        </div>
      </Form>
    </Modal>
  );
}
