import { Field, inputClass } from '@workation/shared/ui/field';
import type { ComponentProps, ReactNode } from 'react';
import styles from './form.module.css';
import type { Draft } from './use-draft';

type InputExtras = Pick<ComponentProps<'input'>, 'type' | 'inputMode' | 'autoComplete'>;

interface TextFieldProps extends InputExtras {
  label: string;
  name: string;
  value: string;
  onChange(value: string): void;
  required?: boolean;
  error?: string | null;
  placeholder?: string;
  /** Makes it a text area. */
  rows?: number;
  /** Shown as a count. Longer text is never cut off; the form's check refuses it. */
  limit?: number;
}

export function TextField(props: TextFieldProps): ReactNode {
  const { label, required, error, rows, limit, onChange, ...rest } = props;
  const count =
    rows &&
    limit &&
    `${rest.value.length.toLocaleString('ko-KR')} / ${limit.toLocaleString('ko-KR')}자`;
  const Control = rows ? 'textarea' : 'input';
  return (
    <Field label={label} required={required} error={error} hint={count}>
      {(control) => (
        <Control
          {...control}
          {...rest}
          rows={rows}
          className={`${inputClass} ${styles.control}`}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

/** Gives a `TextField` its value, error and change handler by the name of a draft's field. */
export function bindText<Name extends string>(
  draft: Draft<Record<Name, string>>,
  errorOf: (name: NoInfer<Name>) => string | null,
): (name: Name) => Pick<TextFieldProps, 'name' | 'value' | 'error' | 'onChange'> {
  return (name) => ({
    name,
    value: draft.values[name],
    error: errorOf(name),
    onChange: (value) => draft.change({ ...draft.values, [name]: value }),
  });
}

interface CheckFieldProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
  error?: string | null;
}

export function CheckField({ label, checked, onChange, error }: CheckFieldProps): ReactNode {
  return (
    <div>
      <label className={styles.check}>
        <input
          type="checkbox"
          checked={checked}
          aria-invalid={error ? true : undefined}
          onChange={(event) => onChange(event.target.checked)}
        />
        {label}
      </label>
      {error && (
        <p role="alert" className={styles.error}>
          {error}
        </p>
      )}
    </div>
  );
}
