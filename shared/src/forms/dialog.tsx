import Modal from 'antd/es/modal';
import { type ReactNode, useEffect, useState } from 'react';
import styles from './form.module.css';

interface DialogProps {
  title: string;
  width?: number;
  /** Shows the × in the corner. */
  closable?: boolean;
  onClose(): void;
  children: ReactNode;
}

const FIRST_FIELD = 'input:not([type=radio], [type=file]), textarea, :checked';

const focusFirstField = (body: HTMLElement | null): void =>
  void requestAnimationFrame(() => {
    // antd focuses the first control, which in a radio group may not be the chosen one.
    if (!body?.querySelector(':focus:not([type=radio])')) {
      body?.querySelector<HTMLElement>(FIRST_FIELD)?.focus();
    }
  });

/** Open for as long as it is mounted. A stray tap beside it does not discard what was typed. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, width = 440, closable = true, onClose, children } = props;
  // antd returns focus after its closing animation, which unmounting skips.
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus(), [opener]);
  return (
    <Modal
      open
      centered
      title={title}
      width={width}
      footer={null}
      closable={closable}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <div className={styles.dialog} ref={focusFirstField}>
        {children}
      </div>
    </Modal>
  );
}
