import { Button } from '@workation/shared/ui/button';
import { Field, inputClass } from '@workation/shared/ui/field';
import { type FormEvent, type ReactNode, useState } from 'react';
import styles from './list-controls.module.css';
import { type PriceRange, readPriceRange } from './list-filter';

const BOUNDS = [
  ['minPrice', '최저 가격'],
  ['maxPrice', '최고 가격'],
] as const;

interface PriceFilterProps {
  range: PriceRange;
  /** Which of the card's figures is bounded. */
  basis: string;
  onApply(range: Required<PriceRange>): void;
}

export function PriceFilter({ range, basis, onApply }: PriceFilterProps): ReactNode {
  const [typed, setTyped] = useState(range);
  const [problem, setProblem] = useState<string>();

  function apply(event: FormEvent): void {
    event.preventDefault();
    const read = readPriceRange(typed);
    setProblem(read.problem);
    if (!read.problem) onApply({ minPrice: '', maxPrice: '', ...read.filter });
  }

  return (
    <form id="list-prices" aria-label="가격 범위" className={styles.prices} onSubmit={apply}>
      {BOUNDS.map(([name, label]) => (
        <Field key={name} label={`${label} (원)`}>
          {(control) => (
            <input
              {...control}
              aria-describedby="list-prices-note"
              aria-invalid={!!problem}
              className={inputClass}
              inputMode="numeric"
              autoComplete="off"
              autoFocus={name === 'minPrice'}
              placeholder="제한 없음"
              value={typed[name] ?? ''}
              onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
            />
          )}
        </Field>
      ))}
      <Button type="submit">적용</Button>
      <p key={problem} id="list-prices-note" role={problem && 'alert'}>
        {problem ?? `${basis} 기준입니다. 지원금이 있으면 뺀 금액으로 찾습니다.`}
      </p>
    </form>
  );
}
