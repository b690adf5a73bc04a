import { Button } from '@workation/shared/ui/button';
import { Field, inputClass } from '@workation/shared/ui/field';
import { type ReactNode, useState } from 'react';
import styles from './forms.module.css';
import type { TextFieldProps } from './text-field';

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
