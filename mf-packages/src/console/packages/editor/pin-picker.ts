import { circleMarker, control, map as createMap, tileLayer } from 'leaflet';
import 'leaflet/dist/leaflet.css';

const KOREA = { center: { lat: 36.2, lng: 127.8 }, zoom: 6 };
const STREET_ZOOM = 15;
/** About a metre. */
const DECIMALS = 5;
const MARKER = {
  radius: 9,
  color: '#fff',
  fillColor: '#2e5c3a',
  fillOpacity: 1,
  interactive: false,
};

export interface Pin {
  latitude: number;
  longitude: number;
}

export interface PinPicker {
  show(pin: Pin | null): void;
  remove(): void;
}

export function createPinPicker(
  container: HTMLElement,
  tileUrl: string,
  onPick: (pin: Pin) => void,
): PinPicker {
  const map = createMap(container, { ...KOREA, zoomControl: false });
  const marker = circleMarker(KOREA.center, MARKER);
  let isFirstShow = true;
  map.attributionControl.setPrefix(false);
  control.zoom({ zoomInTitle: '확대', zoomOutTitle: '축소' }).addTo(map);
  tileLayer(tileUrl, {
    attribution: '© OpenStreetMap contributors',
    referrerPolicy: 'origin',
  }).addTo(map);
  map.on('click', ({ latlng }) =>
    onPick({
      latitude: Number(latlng.lat.toFixed(DECIMALS)),
      longitude: Number(latlng.lng.toFixed(DECIMALS)),
    }),
  );

  return {
    show(pin) {
      if (pin) {
        const point = { lat: pin.latitude, lng: pin.longitude };
        if (isFirstShow) map.setView(point, STREET_ZOOM, { animate: false });
        else map.panInside(point, { animate: false });
        marker.setLatLng(point).addTo(map);
      } else {
        marker.remove();
      }
      isFirstShow = false;
    },
    remove: () => map.remove(),
  };
}
