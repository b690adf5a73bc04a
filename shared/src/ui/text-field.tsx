import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from './button';
import { Field, inputClass } from './field';
import styles from './plain-form.module.css';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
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

export function PasswordField({
  label,
  hint,
  error,
  onChange,
  ...input
}: TextFieldProps): ReactNode {
  const [isShown, setShown] = useState(false);
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <div className={styles.password}>
          <input
            {...control}
            {...input}
            className={inputClass}
            type={isShown ? 'text' : 'password'}
            autoCapitalize="none"
            spellCheck={false}
            onChange={(event) => onChange(event.target.value)}
          />
          <Button variant="quiet" size="small" onClick={() => setShown(!isShown)}>
            <span className="visually-hidden">{label}</span> {isShown ? '숨기기' : '보기'}
          </Button>
        </div>
      )}
    </Field>
  );
}
