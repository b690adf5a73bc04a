const LOAD_TIMEOUT_MS = 8000;

/** What a wrong key, an unregistered domain or a switched-off service looks like from the page. */
export class KakaoFault extends Error {
  constructor(readonly part: 'script' | 'geocoder') {
    super(`The ${part} of Kakao Maps failed`);
  }
}

export interface KakaoSettings {
  kakaoKey: string;
  kakaoSdkUrl: string;
}

/** The part of Kakao's SDK that the map uses. */
export interface KakaoMaps {
  load(onReady: () => void): void;
  LatLng: new (latitude: number, longitude: number) => object;
  LatLngBounds: new () => { extend(position: object): void };
  Map: new (
    element: HTMLElement,
    options: { center: object; level: number; scrollwheel: boolean },
  ) => { setBounds(bounds: object): void };
  Marker: new (options: { map: object; position: object; title: string }) => object;
  CustomOverlay: new (options: {
    map: object;
    position: object;
    content: HTMLElement;
    yAnchor: number;
  }) => object;
  services: {
    Geocoder: new () => {
      addressSearch(
        address: string,
        onResult: (results: { x: string; y: string }[] | null, status: string) => void,
      ): void;
    };
  };
}

declare global {
  interface Window {
    kakao?: { maps: KakaoMaps };
  }
}

export function loadKakaoMaps({ kakaoKey, kakaoSdkUrl }: KakaoSettings): Promise<KakaoMaps> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new KakaoFault('script'));
    const start = (): void => {
      const maps = window.kakao?.maps;
      if (maps) maps.load(() => resolve(maps));
      else fail();
    };
    setTimeout(fail, LOAD_TIMEOUT_MS);
    if (window.kakao?.maps) return start();

    const query = new URLSearchParams({
      appkey: kakaoKey,
      libraries: 'services',
      autoload: 'false',
    });
    const script = document.createElement('script');
    document.head.append(
      Object.assign(script, { src: `${kakaoSdkUrl}?${query}`, onload: start, onerror: fail }),
    );
  });
}
