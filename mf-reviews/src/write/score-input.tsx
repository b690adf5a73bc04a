import { type ReactNode, useId } from 'react';
import { SCORES, Star } from '../review/stars';
import styles from './write.module.css';

const VERDICTS = ['별로예요', '아쉬워요', '보통이에요', '좋아요', '최고예요'];

interface ScoreInputProps {
  label: string;
  id?: string;
  'aria-describedby'?: string;
  value?: number;
  onChange?(score: number): void;
}

/** Native radio buttons, drawn as stars. */
export function ScoreInput({ label, value = 0, onChange, ...group }: ScoreInputProps): ReactNode {
  const name = useId();
  return (
    <div {...group} className={styles.score} role="radiogroup" aria-label={label} tabIndex={-1}>
      {SCORES.map((score) => (
        <label key={score}>
          <input
            type="radio"
            name={name}
            aria-label={`${score}점`}
            checked={score === value}
            onChange={() => onChange?.(score)}
          />
          <Star isOn={score <= value} size={30} />
        </label>
      ))}
      <span>{VERDICTS[value - 1]}</span>
    </div>
  );
}
