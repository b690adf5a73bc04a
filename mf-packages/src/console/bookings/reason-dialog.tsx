import { errorMessage } from '@workation/shared/client';
import { MAX_REASON_LENGTH } from '@workation/shared/rules/booking-limits';
import { Field, inputClass } from '@workation/shared/ui/field';
import { type ReactNode, useState } from 'react';
import { FormDialog, type FormDialogProps } from './form-dialog';

interface ReasonDialogProps extends Omit<FormDialogProps, 'onSubmit' | 'danger'> {
  label: string;
  error: unknown;
  onSubmit(reason: string): void;
}

/** For a step that cannot be undone: `children` says what it does, and the reason is recorded. */
export function ReasonDialog({
  label,
  error,
  onSubmit,
  children,
  ...dialog
}: ReasonDialogProps): ReactNode {
  const [reason, setReason] = useState('');
  return (
    <FormDialog {...dialog} danger onSubmit={() => onSubmit(reason)}>
      <p>{children}</p>
      <Field label={label} required error={error ? errorMessage(error) : null}>
        {(control) => (
          <textarea
            {...control}
            className={inputClass}
            rows={3}
            maxLength={MAX_REASON_LENGTH}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        )}
      </Field>
    </FormDialog>
  );
}
