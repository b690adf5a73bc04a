import { SelectFilter } from '@workation/shared/lists/filters';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Icon } from '@workation/shared/ui/icon';
import { type ReactNode, useRef, useState } from 'react';
import { Camera } from './camera';
import { LookupField } from './lookup-field';
import { SCAN_MODES, type ScanMode } from './scan-modes';
import styles from './scanner.module.css';

/** At the office door, a second scan this soon is a slip of the hand, not someone leaving. */
const DOUBLE_SCAN_MS = 10_000;

const MODES = Object.entries(SCAN_MODES).map(([value, label]) => ({ value, label }));

interface ScannerPanelProps {
  onScan(code: string, mode: ScanMode): void;
  onSearch(text: string): void;
}

export function ScannerPanel({ onScan, onSearch }: ScannerPanelProps): ReactNode {
  const [isFilming, setFilming] = useState(false);
  const [mode, setMode] = useState<ScanMode>('view');
  const lastAtDoor = useRef({ code: '', at: 0 });

  function onCode(code: string): void {
    if (mode !== 'office') return onScan(code, mode);
    const at = performance.now();
    const last = lastAtDoor.current;
    if (code === last.code && at - last.at < DOUBLE_SCAN_MS) return;
    lastAtDoor.current = { code, at };
    onScan(code, mode);
  }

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
