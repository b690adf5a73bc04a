import type { ReactNode } from 'react';
import styles from './search-panel.module.css';

const PLACES = ['제주', '강원 강릉', '강원 속초', '부산', '전남 여수', '경북 경주', '전국'];

interface QuickPlacesProps {
  value: string;
  onPick(destination: string): void;
}

export function QuickPlaces({ value, onPick }: QuickPlacesProps): ReactNode {
  return (
    <div className={styles.quick} role="group" aria-labelledby="search-quick">
      <span id="search-quick">바로 고르기</span>
      {PLACES.map((place, index) => (
        <button
          key={place}
          id={`search-quick-${index}`}
          type="button"
          aria-pressed={place === value}
          onClick={() => onPick(place)}
        >
          {place.split(' ').at(-1)}
        </button>
      ))}
    </div>
  );
}
