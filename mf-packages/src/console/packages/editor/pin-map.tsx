import { useSite } from '@workation/shared/host';
import { Callout } from '@workation/shared/ui/callout';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import styles from './editor.module.css';
import type { Pin, PinPicker } from './pin-picker';

interface PinMapProps extends Pin {
  onPick(pin: Pin): void;
}

export function PinMap({ latitude, longitude, onPick }: PinMapProps): ReactNode {
  const { tileUrl } = useSite().map;
  const container = useRef<HTMLDivElement>(null);
  const [picker, setPicker] = useState<PinPicker>();
  const [hasFailed, setFailed] = useState(false);
  const pick = useEffectEvent(onPick);

  useEffect(() => {
    let isOpen = true;
    let created: PinPicker | undefined;
    import('./pin-picker').then(
      ({ createPinPicker }) => {
        if (!isOpen || !container.current) return;
        created = createPinPicker(container.current, tileUrl, (pin) => pick(pin));
        setPicker(created);
      },
      () => setFailed(true),
    );
    return () => {
      isOpen = false;
      created?.remove();
    };
  }, [tileUrl]);

  useEffect(
    () => picker?.show(latitude && longitude ? { latitude, longitude } : null),
    [picker, latitude, longitude],
  );

  if (hasFailed)
    return (
      <Callout tone="danger">지도를 불러오지 못했습니다. 위도와 경도를 직접 입력해 주세요.</Callout>
    );
  return (
    <div
      ref={container}
      className={styles.map}
      role="application"
      aria-label="위치를 누르면 핀이 놓이는 지도"
    />
  );
}
