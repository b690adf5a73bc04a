import { api } from '@workation/shared/client';
import type { Site } from '@workation/shared/contracts/site';
import { useSite } from '@workation/shared/host';
import { useWhenIdle } from '@workation/shared/ui/when-idle';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { KakaoFault } from './kakao-sdk';
import styles from './locations.module.css';
import type { Place } from './places';

/** The visitor gets the other map, so only this tells the operator. */
function report({ part }: KakaoFault): void {
  api('POST /api/map/failure', { body: { part } }).catch(() => undefined);
}

/** Kakao when the site has a key; Leaflet without one, or when Kakao cannot be had. */
async function drawMap(
  element: HTMLElement,
  places: Place[],
  { kakaoKey, kakaoSdkUrl, tileUrl }: Site['map'],
  signal: AbortSignal,
): Promise<void> {
  if (kakaoKey) {
    try {
      const { drawKakaoMap } = await import('./kakao-map');
      return await drawKakaoMap(element, places, { kakaoKey, kakaoSdkUrl });
    } catch (error) {
      if (error instanceof KakaoFault) report(error);
      element.replaceChildren();
    }
  }
  const { drawLeafletMap } = await import('./leaflet-map');
  if (!signal.aborted) drawLeafletMap(element, places, tileUrl, signal);
}

export function PlacesMap({ places }: { places: Place[] }): ReactNode {
  const { map: settings } = useSite();
  const canvas = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<'waiting' | 'wanted' | 'failed'>('waiting');

  // The map is far down the page, so it waits until the page has settled.
  useWhenIdle(useCallback(async () => setStage('wanted'), []));

  const draw = useEffectEvent((element: HTMLElement, signal: AbortSignal) =>
    drawMap(element, places, settings, signal).catch(() => setStage('failed')),
  );
  useEffect(() => {
    if (stage !== 'wanted' || !canvas.current) return;
    const drawing = new AbortController();
    void draw(canvas.current, drawing.signal);
    return () => drawing.abort();
  }, [stage]);

  if (!settings.kakaoKey && !places.some(({ pin }) => pin)) return null;
  if (stage === 'failed') {
    return (
      <p className={styles.note}>지도를 불러오지 못했습니다. 아래 주소와 링크를 이용해 주세요.</p>
    );
  }
  return (
    <div className={styles.map}>
      <div ref={canvas} role="group" aria-label="업체 위치 지도" />
    </div>
  );
}
