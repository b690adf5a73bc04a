import { Field, inputClass } from '@workation/shared/ui/field';
import type { ComponentProps, ReactNode } from 'react';

interface ControlProps {
  label: string;
  value: string;
  onChange(value: string): void;
  required?: boolean;
  hint?: ReactNode;
  error?: string | null;
}

type TextFieldProps = ControlProps & Omit<ComponentProps<'input'>, keyof ControlProps>;

export function TextField({
  label,
  required,
  hint,
  error,
  onChange,
  ...input
}: TextFieldProps): ReactNode {
  return (
    <Field label={label} required={required} hint={hint} error={error}>
      {(control) => (
        <input
          {...control}
          {...input}
          className={inputClass}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

type LinesFieldProps = ControlProps & Omit<ComponentProps<'textarea'>, keyof ControlProps>;

export function LinesField({
  label,
  required,
  hint,
  error,
  onChange,
  ...area
}: LinesFieldProps): ReactNode {
  return (
    <Field label={label} required={required} hint={hint} error={error}>
      {(control) => (
        <textarea
          rows={3}
          {...control}
          {...area}
          className={inputClass}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

interface SelectFieldProps extends ControlProps {
  options: readonly (readonly [value: string, label: string])[];
}

export function SelectField({ options, value, onChange, ...field }: SelectFieldProps): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          className={inputClass}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        >
          {options.map(([option, label]) => (
            <option key={option} value={option}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
