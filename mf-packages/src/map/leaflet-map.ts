import { control, divIcon, latLngBounds, map, marker, tileLayer } from 'leaflet';
import 'leaflet/dist/leaflet.css';
import styles from './locations.module.css';
import { type Place, textElement } from './places';

const MARKER_PX = 28;
const CLOSEST_FIRST_ZOOM = 16;
const ATTRIBUTION =
  '© <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">OpenStreetMap</a> contributors';

/** Draws the places that have a pin, until `signal` aborts. */
export function drawLeafletMap(
  element: HTMLElement,
  places: Place[],
  tileUrl: string,
  signal: AbortSignal,
): void {
  const view = map(element, {
    zoomControl: false,
    // The wheel and one finger go on scrolling the page.
    scrollWheelZoom: false,
    dragging: !matchMedia('(pointer: coarse)').matches,
  });
  signal.addEventListener('abort', () => view.remove());
  view.attributionControl.setPrefix(false);
  control.zoom({ zoomInTitle: '지도 확대', zoomOutTitle: '지도 축소' }).addTo(view);

  const bounds = latLngBounds(places.flatMap(({ pin }) => (pin ? [pin] : [])));
  view.fitBounds(bounds, { padding: [48, 48], maxZoom: CLOSEST_FIRST_ZOOM });

  // OpenStreetMap refuses tile requests that carry no referrer.
  tileLayer(tileUrl, { attribution: ATTRIBUTION, referrerPolicy: 'strict-origin' })
    .on('tileerror', () => (element.dataset.tiles ??= 'missing'))
    .on('tileload', () => (element.dataset.tiles = 'loaded'))
    .addTo(view);

  for (const { pin, number, name } of places) {
    if (!pin) continue;
    const html = textElement(number, styles.marker);
    const icon = divIcon({ html, className: '', iconSize: [MARKER_PX, MARKER_PX] });
    // The list below is the keyboard's way to the same facts.
    marker(pin, { icon, title: name, keyboard: false, riseOnHover: true })
      .bindTooltip(textElement(name), { direction: 'top', offset: [0, -MARKER_PX / 2] })
      .addTo(view);
  }
}
