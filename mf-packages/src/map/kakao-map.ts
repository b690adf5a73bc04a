import { type KakaoMaps, type KakaoSettings, KakaoFault, loadKakaoMaps } from './kakao-sdk';
import styles from './locations.module.css';
import { type Pin, type Place, textElement } from './places';

const STREET_LEVEL = 4;

/** Kakao's results may not be stored, so every view asks again. The host's pin is the fallback. */
function locate(maps: KakaoMaps, { address, pin }: Place): Promise<Pin | null> {
  return new Promise((resolve, reject) => {
    if (!address) return resolve(pin);
    new maps.services.Geocoder().addressSearch(address, (results, status) => {
      if (status === 'ERROR') return reject(new KakaoFault('geocoder'));
      const found = status === 'OK' && results?.[0];
      // x is the longitude, and both come as text.
      resolve(found ? [Number(found.y), Number(found.x)] : pin);
    });
  });
}

export async function drawKakaoMap(
  element: HTMLElement,
  places: Place[],
  settings: KakaoSettings,
): Promise<void> {
  const maps = await loadKakaoMaps(settings);
  const pins = await Promise.all(places.map((place) => locate(maps, place)));
  const located = places.flatMap((place, index) => {
    const pin = pins[index];
    return pin ? [{ ...place, position: new maps.LatLng(...pin) }] : [];
  });
  const center = located[0]?.position;
  if (!center) throw new Error('No address could be located');

  const map = new maps.Map(element, { center, level: STREET_LEVEL, scrollwheel: false });
  const bounds = new maps.LatLngBounds();
  for (const { position, name, number } of located) {
    const content = textElement(number, styles.marker);
    new maps.Marker({ map, position, title: name });
    new maps.CustomOverlay({ map, position, content, yAnchor: 0 });
    bounds.extend(position);
  }
  if (located.length > 1) map.setBounds(bounds);
}
