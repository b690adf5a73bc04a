import { Icon } from '@workation/shared/ui/icon';
import { loadable } from '@workation/shared/ui/loadable';
import { Loading } from '@workation/shared/ui/states';
import { useWhenIdle } from '@workation/shared/ui/when-idle';
import { type KeyboardEvent, type ReactNode, useDeferredValue, useRef, useState } from 'react';
import type { CalendarRules } from './calendar';
import styles from './date-field.module.css';
import box from './field-box.module.css';
import { tidyWhenDone, tidyWhileTyping } from './typed-day';
import { useDismiss } from './use-dismiss';

const Calendar = loadable(() => import('./calendar'), <Loading />);

const bringIntoView = (popup: HTMLElement | null): void =>
  popup?.scrollIntoView({ block: 'nearest' });

interface DateFieldProps extends CalendarRules {
  id: string;
  name: string;
  label: string;
  value: string;
  onChange(text: string): void;
  /** The edge of the field that the calendar lines up with. */
  align: 'start' | 'end';
}

/** A plain input that takes typing at once, with antd's calendar fetched behind it. */
export function DateField(props: DateFieldProps): ReactNode {
  const { id, name, label, value, onChange, align, ...rules } = props;
  const [openedBy, setOpenedBy] = useState<'pointer' | 'keyboard' | null>(null);
  // The sheet answers the tap at once, and the calendar, which is slow to draw, follows.
  const hasCalendar = useDeferredValue(openedBy !== null);
  const root = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  useWhenIdle(Calendar.preload);
  useDismiss(root, openedBy !== null, () => setOpenedBy(null));

  function close(): void {
    setOpenedBy(null);
    input.current?.focus({ preventScroll: true });
  }

  function settle(): void {
    const tidy = tidyWhenDone(value);
    if (tidy !== value) onChange(tidy);
  }

  function onInputKey(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown') {
      event.preventDefault();
      setOpenedBy('keyboard');
    } else if (event.key === 'Tab') {
      setOpenedBy(null);
    } else if (event.key === 'Enter') {
      // In a date field, Enter settles the date; it never sends the form.
      event.preventDefault();
      settle();
      setOpenedBy(value || openedBy ? null : 'keyboard');
    }
  }

  return (
    <div ref={root} className={styles.root} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <div className={box.box}>
        <Icon name="calendar" />
        <label htmlFor={id}>{label}</label>
        <input
          ref={input}
          id={id}
          name={name}
          value={value}
          placeholder="날짜 선택"
          // No on-screen keyboard covers the calendar, while a real keyboard can still type.
          inputMode="none"
          autoComplete="off"
          aria-haspopup="dialog"
          aria-describedby={`${id}-hint`}
          onChange={({ target }) => {
            onChange(tidyWhileTyping(target.value));
            setOpenedBy(null);
          }}
          onBlur={settle}
          onClick={() => setOpenedBy('pointer')}
          onKeyDown={onInputKey}
        />
        <span id={`${id}-hint`} hidden>
          연, 월, 일 여덟 자리를 입력하거나 아래 화살표로 달력을 여세요.
        </span>
      </div>
      {openedBy && (
        <>
          <div className={styles.backdrop} onClick={close} />
          <div
            ref={bringIntoView}
            role="dialog"
            aria-label={`${label} 달력`}
            className={styles.popup}
            data-align={align}
            data-priced={rules.rates && true}
          >
            <div className={styles.sheetTitle}>
              {label} 날짜
              <button type="button" aria-label="닫기" onClick={close}>
                <Icon name="close" />
              </button>
            </div>
            {hasCalendar && (
              <Calendar
                {...rules}
                value={value}
                takesFocus={openedBy === 'keyboard'}
                onPick={(day) => {
                  onChange(day);
                  close();
                }}
              />
            )}
          </div>
        </>
      )}
    </div>
  );
}
