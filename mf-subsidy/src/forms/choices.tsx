import { type ReactNode, useId } from 'react';
import styles from './form.module.css';

interface ChoicesProps<Value extends string> {
  legend: string;
  options: readonly (readonly [value: Value, label: string])[];
  chosen: readonly Value[];
  onToggle(value: NoInfer<Value>): void;
  type?: 'radio' | 'checkbox';
}

/** A row of chips that are real radio buttons or checkboxes. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): ReactNode {
  const { legend, options, chosen, onToggle, type = 'radio' } = props;
  const name = useId();
  return (
    <fieldset className={styles.choices}>
      <legend>{legend}</legend>
      {options.map(([value, label]) => (
        <label key={value}>
          <input
            type={type}
            name={name}
            checked={chosen.includes(value)}
            onChange={() => onToggle(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

interface CheckboxProps {
  checked: boolean;
  onChange(checked: boolean): void;
  invalid?: boolean;
  children: ReactNode;
}

export function Checkbox({ checked, onChange, invalid, children }: CheckboxProps): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input
        type="checkbox"
        checked={checked}
        aria-invalid={invalid || undefined}
        onChange={({ target }) => onChange(target.checked)}
      />
      {children}
    </label>
  );
}
