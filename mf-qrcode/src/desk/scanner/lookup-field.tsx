import { Button } from '@workation/shared/ui/button';
import { Field, inputClass } from '@workation/shared/ui/field';
import { type ReactNode, useEffect, useRef } from 'react';
import styles from './scanner.module.css';
import { findPassCode } from './typed-code';

interface LookupFieldProps {
  onCode(code: string): void;
  onSearch(text: string): void;
}

const TAKES_TYPING = 'input, textarea, dialog *, [role=dialog], [role=dialog] *';

export function LookupField({ onCode, onSearch }: LookupFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  // A USB scanner is a keyboard. Without this, its closing Enter would press the last button used.
  useEffect(() => {
    const catchScanner = ({ key, target, ctrlKey, metaKey }: KeyboardEvent): void => {
      const isTyping = target instanceof Element && target.matches(TAKES_TYPING);
      if (!/^\d$/.test(key) || isTyping || ctrlKey || metaKey) return;
      input.current?.focus({ preventScroll: true });
      input.current?.select();
    };
    document.addEventListener('keydown', catchScanner);
    return () => document.removeEventListener('keydown', catchScanner);
  }, []);

  function submit(form: HTMLFormElement): void {
    const typed = input.current?.value.trim() ?? '';
    const code = findPassCode(typed);
    onSearch(code ? '' : typed);
    if (!code) return;
    form.reset();
    onCode(code);
  }

  return (
    <form
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <Field
        label="QR 코드, 예약번호 또는 이름"
        hint="USB 스캐너는 이 화면에서 바로 찍으면 됩니다."
      >
        {(control) => (
          <div className={styles.lookup}>
            <input
              {...control}
              ref={input}
              type="search"
              className={inputClass}
              autoComplete="off"
            />
            <Button type="submit">찾기</Button>
          </div>
        )}
      </Field>
    </form>
  );
}
