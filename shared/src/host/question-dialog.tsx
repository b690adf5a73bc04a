import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Button } from '../ui/button';
import styles from './dialogs.module.css';

export interface Question {
  message: string;
  detail?: string;
  okLabel?: string;
  danger?: boolean;
  canDecline?: boolean;
  answer(accepted: boolean): void;
}

/** The platform's own dialog element: it needs no download, so it also works when one fails. */
export function QuestionDialog(question: Question): ReactNode {
  const { message, detail, okLabel = '확인', danger, canDecline, answer } = question;
  const dialog = useRef<HTMLDialogElement>(null);
  const messageId = useId();
  useEffect(() => dialog.current?.showModal(), []);

  const close = (accepted: boolean): void => {
    answer(accepted);
    // Closing before it leaves the page returns focus to where it was.
    dialog.current?.close();
  };

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={messageId}
      onClose={() => answer(false)}
      // Escape must not also close a dialog underneath.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <p id={messageId} className={styles.message}>
        {message}
      </p>
      {detail && <p className={styles.detail}>{detail}</p>}
      <div className={styles.actions}>
        {canDecline && (
          <Button variant="secondary" onClick={() => close(false)}>
            취소
          </Button>
        )}
        <Button variant={danger ? 'danger' : 'primary'} onClick={() => close(true)}>
          {okLabel}
        </Button>
      </div>
    </dialog>
  );
}
