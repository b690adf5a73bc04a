import { Field, inputClass } from '@workation/shared/ui/field';
import type { ComponentProps, ReactNode } from 'react';

export interface TextFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  value: string;
  onChange(value: string): void;
  hint?: string;
  error?: string | null;
}

export function TextField({ label, hint, error, onChange, ...input }: TextFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <input
          {...control}
          {...input}
          className={inputClass}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export function EmailField(props: Omit<TextFieldProps, 'label'>): ReactNode {
  return (
    <TextField
      label="이메일"
      name="email"
      type="email"
      autoComplete="email"
      placeholder="name@example.com"
      {...props}
    />
  );
}
