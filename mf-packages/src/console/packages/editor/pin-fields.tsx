import { FormItem, useFormInstance } from '@workation/shared/forms/form';
import { Button } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import Input from 'antd/es/input';
import { type ReactNode, useState } from 'react';
import styles from './editor.module.css';
import { field } from './package-form';
import { PinMap } from './pin-map';
import { useValue } from './use-value';

const AXES = ['latitude', 'longitude'] as const;

export function PinFields({ business }: { business: number }): ReactNode {
  const form = useFormInstance();
  const [isMapOpen, setMapOpen] = useState(false);
  const latitude = Number(useValue('businesses', business, 'latitude'));
  const longitude = Number(useValue('businesses', business, 'longitude'));
  return (
    <>
      <div className={styles.pin}>
        {AXES.map((axis) => (
          <FormItem key={axis} {...field(axis, business)}>
            <Input inputMode="decimal" />
          </FormItem>
        ))}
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
          latitude={latitude}
          longitude={longitude}
          onPick={(pin) =>
            AXES.forEach((axis) => form.setFieldValue(['businesses', business, axis], pin[axis]))
          }
        />
      )}
    </>
  );
}
