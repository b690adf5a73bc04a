import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Field, inputClass } from '@workation/shared/ui/field';
import { Icon } from '@workation/shared/ui/icon';
import { type ReactNode, useState } from 'react';
import { Camera } from './camera';
import { LookupField } from './lookup-field';
import { SCAN_MODES, type ScanMode } from './scan-modes';
import styles from './scanner.module.css';

interface ScannerPanelProps {
  onScan(code: string, mode: ScanMode): void;
  onSearch(text: string): void;
}

export function ScannerPanel({ onScan, onSearch }: ScannerPanelProps): ReactNode {
  const [isFilming, setFilming] = useState(false);
  const [mode, setMode] = useState<ScanMode>('view');
  const onCode = (code: string): void => onScan(code, mode);

  return (
    <Card>
      <LookupField onCode={onCode} onSearch={onSearch} />
      <div className={styles.options}>
        <Field label="스캔하면">
          {(control) => (
            <select
              {...control}
              className={inputClass}
              value={mode}
              onChange={(event) => setMode(event.target.value as ScanMode)}
            >
              {Object.entries(SCAN_MODES).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Button variant="secondary" onClick={() => setFilming(!isFilming)}>
          <Icon name="qr" size={18} />
          {isFilming ? '카메라 끄기' : '카메라 켜기'}
        </Button>
      </div>
      {isFilming && <Camera onCode={onCode} />}
    </Card>
  );
}
