import { Button } from '@workation/shared/ui/button';
import Modal from 'antd/es/modal';
import { type FormEvent, type ReactNode, useEffect, useState } from 'react';
import styles from './bookings.module.css';

export interface FormDialogProps {
  title: string;
  submitLabel: string;
  danger?: boolean;
  busy: boolean;
  onSubmit(): void;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A click outside leaves it open, and the typed text with it. */
export function FormDialog({
  title,
  submitLabel,
  danger,
  busy,
  onSubmit,
  onClose,
  children,
}: FormDialogProps): ReactNode {
  // antd gives focus back only after its closing animation, which an unmounted dialog never plays.
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus(), [opener]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <Modal
      open
      centered
      width={440}
      title={title}
      footer={null}
      closable={false}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <form className={styles.dialog} onSubmit={submit}>
        {children}
        <div className={styles.actions}>
          <Button variant="secondary" onClick={onClose}>
            닫기
          </Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={busy}>
            {submitLabel}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
