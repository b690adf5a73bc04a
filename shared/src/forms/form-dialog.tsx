import type { ReactNode } from 'react';
import { Dialog } from './dialog';
import { CancelButton, Form, FormActions, type FormProps, SubmitButton } from './form';
import styles from './form.module.css';

interface FormDialogProps<Values> extends Omit<FormProps<Values>, 'label'> {
  title: string;
  submitLabel: string;
  /** Defaults to 취소. Say 닫기 where the action itself cancels something. */
  closeLabel?: string;
  danger?: boolean;
  width?: number;
  onClose(): void;
  /** A further action, set apart from the two main buttons. */
  aside?: ReactNode;
}

/** A `Form` in a `Dialog`. It does not close by itself: `onSubmit` does that once it has saved. */
export function FormDialog<Values extends object>(props: FormDialogProps<Values>): ReactNode {
  const { title, submitLabel, closeLabel, danger, width, onClose, aside, children, ...form } =
    props;
  return (
    <Dialog title={title} width={width} closable={false} onClose={onClose}>
      <Form {...form}>
        {children}
        <FormActions>
          {aside && <span className={styles.aside}>{aside}</span>}
          <CancelButton onClick={onClose}>{closeLabel}</CancelButton>
          <SubmitButton variant={danger ? 'danger' : 'primary'}>{submitLabel}</SubmitButton>
        </FormActions>
      </Form>
    </Dialog>
  );
}
