import { type ReactNode, useId } from 'react';
import styles from './field.module.css';

export interface ControlProps {
  id: string;
  'aria-required': boolean | undefined;
  'aria-invalid': boolean | undefined;
  'aria-describedby': string | undefined;
}

interface FieldProps {
  label: string;
  /** The control's, where something else has to find it. */
  id?: string;
  required?: boolean;
  hint?: ReactNode;
  error?: string | null;
  /** Spread the argument on the control: `{(control) => <Input {...control} />}`. */
  children(control: ControlProps): ReactNode;
}

/** Makes a native input, select or textarea look like antd's, at none of its weight. */
export const inputClass = styles.input;

/** A label, a control, and the hint or error that describes it. */
export function Field(props: FieldProps): ReactNode {
  const ownId = useId();
  const { label, id = ownId, required, hint, error, children } = props;
  const noteId = `${id}-note`;
  return (
    <div className={styles.field}>
      <label className={styles.label} htmlFor={id} data-required={required || undefined}>
        {label}
      </label>
      {children({
        id,
        'aria-required': required,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': error || hint ? noteId : undefined,
      })}
      {error ? (
        <p key="error" id={noteId} className={styles.error} role="alert">
          {error}
        </p>
      ) : (
        hint && (
          <p id={noteId} className={styles.hint}>
            {hint}
          </p>
        )
      )}
    </div>
  );
}
