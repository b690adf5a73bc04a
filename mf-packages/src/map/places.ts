import type { PackageBusiness } from '@workation/shared/contracts/catalog/packages';

export type Pin = [latitude: number, longitude: number];

export interface Place {
  /** Its number in the list beside the map. */
  number: number;
  name: string;
  address: string;
  category: string;
  /** Where the host put it. */
  pin: Pin | null;
}

export function placesOf(businesses: readonly PackageBusiness[]): Place[] {
  return businesses.map(({ category, business }, index) => {
    const { name, address, latitude, longitude } = business;
    const pin: Pin | null = latitude !== null && longitude !== null ? [latitude, longitude] : null;
    return { number: index + 1, name, address, category, pin };
  });
}

/** Both map libraries read a string as markup, and a name must stay text. */
export function textElement(text: string | number, className = ''): HTMLElement {
  return Object.assign(document.createElement('span'), { textContent: String(text), className });
}
