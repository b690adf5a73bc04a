import { SelectFilter } from '@workation/shared/lists/filters';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Icon } from '@workation/shared/ui/icon';
import { type ReactNode, useState } from 'react';
import { Camera } from './camera';
import { LookupField } from './lookup-field';
import { SCAN_MODES, type ScanMode } from './scan-modes';
import styles from './scanner.module.css';

const MODES = Object.entries(SCAN_MODES).map(([value, label]) => ({ value, label }));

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
        <SelectFilter
          label="스캔하면"
          options={MODES}
          value={mode}
          onChange={(chosen) => setMode(chosen as ScanMode)}
        />
        <Button variant="secondary" onClick={() => setFilming(!isFilming)}>
          <Icon name="qr" size={18} />
          {isFilming ? '카메라 끄기' : '카메라 켜기'}
        </Button>
      </div>
      {isFilming && <Camera onCode={onCode} />}
    </Card>
  );
}
