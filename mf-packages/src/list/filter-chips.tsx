import { formatWon } from '@workation/shared/rules/price';
import { FACTS, FACT_LABELS } from '@workation/shared/rules/search';
import { type ReactNode, useRef, useState } from 'react';
import styles from './list-controls.module.css';
import type { PriceRange } from './list-filter';
import { PriceFilter } from './price-filter';
import { useListControls } from './use-list-controls';

const WIFI_SPEEDS = ['50', '100', '300', '500'];
const FLAG_LABELS = { subsidised: '지원금 패키지만', ...FACT_LABELS };

function describeRange({ minPrice, maxPrice }: PriceRange): string {
  const [min, max] = [minPrice, maxPrice].map((won) => won && formatWon(Number(won)));
  if (min && max) return `가격 ${min}~${max}`;
  if (min) return `가격 ${min} 이상`;
  return max ? `가격 ${max} 이하` : '가격';
}

export function FilterChips({ priceBasis }: { priceBasis: string }): ReactNode {
  const { filter, isFiltered, change, clear } = useListControls();
  const { minPrice, maxPrice, wifi = '' } = filter;
  const [showsPrices, setShowsPrices] = useState(false);
  const priceChip = useRef<HTMLButtonElement>(null);
  const speeds = [...new Set([...WIFI_SPEEDS, wifi])].filter(Boolean);

  function closePrices(): void {
    setShowsPrices(false);
    priceChip.current?.focus();
  }

  return (
    <>
      <div role="group" aria-label="조건" className={styles.chips}>
        <button
          ref={priceChip}
          type="button"
          aria-expanded={showsPrices}
          data-set={!!(minPrice ?? maxPrice)}
          onClick={() => setShowsPrices(!showsPrices)}
        >
          {describeRange(filter)}
        </button>
        {(['subsidised', ...FACTS] as const).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={!!filter[name]}
            onClick={() => change({ [name]: filter[name] ? '' : 'true' })}
          >
            {FLAG_LABELS[name]}
          </button>
        ))}
        <select
          aria-label="와이파이 속도"
          data-set={!!wifi}
          value={wifi}
          onChange={({ target }) => change({ wifi: target.value })}
        >
          <option value="">와이파이 속도</option>
          {speeds.map((speed) => (
            <option key={speed} value={speed}>{`${speed}Mbps 이상`}</option>
          ))}
        </select>
        {isFiltered && (
          <button
            type="button"
            className={styles.clear}
            onClick={() => {
              clear();
              closePrices();
            }}
          >
            조건 지우기
          </button>
        )}
      </div>
      {showsPrices && (
        <PriceFilter
          range={{ minPrice, maxPrice }}
          basis={priceBasis}
          onApply={(range) => {
            change(range);
            closePrices();
          }}
        />
      )}
    </>
  );
}
