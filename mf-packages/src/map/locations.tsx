import type { PackageBusiness } from '@workation/shared/contracts/catalog/packages';
import { mapLinks } from '@workation/shared/rules/arrival';
import { categoryLabel } from '@workation/shared/rules/catalog';
import type { ReactNode } from 'react';
import styles from './locations.module.css';
import { PlacesMap } from './places-map';
import { placesOf } from './places';

/** The addresses and links always show, whatever becomes of the map. */
export function Locations({ businesses }: { businesses: PackageBusiness[] }): ReactNode {
  const places = placesOf(businesses);
  if (places.length === 0) return <p className={styles.note}>위치 정보가 없습니다.</p>;

  return (
    <>
      <PlacesMap key={JSON.stringify(places)} places={places} />
      <ol className={styles.places}>
        {places.map((place) => (
          <li key={place.number}>
            <span className={styles.marker}>{place.number}</span>
            <p>
              <strong>{place.name}</strong> {categoryLabel(place.category)}
              <br />
              {place.address}
            </p>
            <div>
              {mapLinks(place).map(([label, href]) => (
                <a
                  key={label}
                  href={href}
                  target="_blank"
                  rel="noreferrer"
                  aria-label={`${label}에서 ${place.name} 보기 (새 창)`}
                >
                  {label}
                </a>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
