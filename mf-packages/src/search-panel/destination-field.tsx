import { Icon } from '@workation/shared/ui/icon';
import { loadable } from '@workation/shared/ui/loadable';
import { useWhenIdle } from '@workation/shared/ui/when-idle';
import { type ReactNode, startTransition, useRef, useState } from 'react';
import box from '../dates/field-box.module.css';

const ID = 'search-destination';

const RegionPicker = loadable(() => import('./region-picker'));

interface DestinationFieldProps {
  value: string;
  onChange(destination: string): void;
  onReset(): void;
  /** Gives the id of the field to fill in next, if any. */
  onSearch(destination: string): string | undefined;
}

export function DestinationField({ onSearch, ...choice }: DestinationFieldProps): ReactNode {
  const [picker, setPicker] = useState<'absent' | 'open' | 'closing'>('absent');
  const nextFocus = useRef(ID);
  useWhenIdle(RegionPicker.preload);

  function close(focusId = ID): void {
    nextFocus.current = focusId;
    setPicker('closing');
  }

  function onClosed(): void {
    setPicker('absent');
    // Someone quick has already moved to another field, and keeps it.
    if (document.activeElement?.closest('[role=search], dialog')) return;
    document.getElementById(nextFocus.current)?.focus();
  }

  return (
    <div className={box.box}>
      <Icon name="pin" />
      <label id={`${ID}-label`} htmlFor={ID}>
        여행지
      </label>
      <button
        id={ID}
        type="button"
        aria-haspopup="dialog"
        aria-labelledby={`${ID}-label ${ID}-value`}
        data-empty={!choice.value}
        // antd's dialog is slow to draw the first time, and must not hold up the tap.
        onClick={() => startTransition(() => setPicker('open'))}
      >
        <span id={`${ID}-value`}>{choice.value || '지역을 선택하세요'}</span>
      </button>
      <input type="hidden" name="destination" value={choice.value} />
      {picker !== 'absent' && (
        <RegionPicker
          {...choice}
          isOpen={picker === 'open'}
          onSearch={(destination) => close(onSearch(destination))}
          onClose={() => close()}
          onClosed={onClosed}
        />
      )}
    </div>
  );
}
