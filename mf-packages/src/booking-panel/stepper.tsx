import { Icon } from '@workation/shared/ui/icon';
import { type ReactNode, useState } from 'react';
import styles from './stepper.module.css';

interface StepperProps {
  label: string;
  value: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number from 1 to `max`, stepped or typed. */
export function Stepper({ label, value, max, onChange }: StepperProps): ReactNode {
  // The box may stand empty while its number is being retyped.
  const [isBlank, setBlank] = useState(false);
  const set = (wanted: number): void => onChange(Math.max(1, Math.min(Math.trunc(wanted), max)));

  return (
    <div className={styles.stepper}>
      <button
        type="button"
        aria-label={`${label} 줄이기`}
        aria-disabled={value <= 1}
        onClick={() => set(value - 1)}
      >
        <Icon name="minus" size={16} />
      </button>
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={1}
        max={max}
        value={isBlank ? '' : String(value)}
        onFocus={({ target }) => target.select()}
        onBlur={() => setBlank(false)}
        onChange={({ target }) => {
          setBlank(target.value === '');
          if (target.value !== '') set(Number(target.value));
        }}
      />
      <button
        type="button"
        aria-label={`${label} 늘리기`}
        aria-disabled={value >= max}
        onClick={() => set(value + 1)}
      >
        <Icon name="plus" size={16} />
      </button>
    </div>
  );
}
