import { Button } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import { type ReactNode, useState } from 'react';
import styles from './editor.module.css';
import { TextField } from './form-fields';
import { type FormPart, bind } from './form-part';
import type { BusinessForm } from './package-form';
import { PinMap } from './pin-map';

export function PinFields({ part }: { part: FormPart<BusinessForm> }): ReactNode {
  const [isMapOpen, setMapOpen] = useState(false);
  return (
    <>
      <div className={styles.pin}>
        <TextField {...bind(part, 'latitude')} inputMode="decimal" />
        <TextField {...bind(part, 'longitude')} inputMode="decimal" />
        <Button
          variant="secondary"
          aria-expanded={isMapOpen}
          onClick={() => setMapOpen(!isMapOpen)}
        >
          <Icon name="pin" size={16} />
          지도에서 고르기
        </Button>
      </div>
      {isMapOpen && (
        <PinMap
          latitude={Number(part.value.latitude)}
          longitude={Number(part.value.longitude)}
          onPick={(pin) => part.update(() => pin)}
        />
      )}
    </>
  );
}
