import { Button } from '@workation/shared/ui/button';
import { inputClass } from '@workation/shared/ui/field';
import { type ReactNode, useState } from 'react';
import styles from './rich-text-field.module.css';

interface LinkPromptProps {
  /** An empty address removes the link; null leaves the text as it was. */
  onFinish(address: string | null): void;
}

export function LinkPrompt({ onFinish }: LinkPromptProps): ReactNode {
  const [typed, setTyped] = useState('');
  const apply = (): void => {
    const address = typed.trim();
    onFinish(!address || /^(https?|mailto|tel):/i.test(address) ? address : `https://${address}`);
  };

  return (
    <div className={styles.link}>
      <input
        autoFocus
        className={inputClass}
        inputMode="url"
        aria-label="링크 주소"
        placeholder="주소를 비우면 링크를 없앱니다"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Escape') onFinish(null);
          if (event.key !== 'Enter') return;
          // Enter would otherwise save the whole package.
          event.preventDefault();
          if (!event.nativeEvent.isComposing) apply();
        }}
      />
      <Button size="small" onClick={apply}>
        적용
      </Button>
      <Button size="small" variant="quiet" onClick={() => onFinish(null)}>
        취소
      </Button>
    </div>
  );
}
