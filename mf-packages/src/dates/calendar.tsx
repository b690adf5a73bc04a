import { type Day, addDays, formatDay, isDay } from '@workation/shared/rules/dates';
import { AntdScope } from '@workation/shared/ui/antd-scope';
import DatePicker from 'antd/es/date-picker';
import dayjs, { type Dayjs } from 'dayjs';
import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import styles from './calendar.module.css';
import type { DayRange, StayDates } from './stay-dates';

export interface CalendarRules {
  range: DayRange;
  /** Shaded, so that each end of the stay is chosen in sight of the other. */
  stay: StayDates;
  isSoldOut?(day: Day): boolean;
}

interface CalendarProps extends CalendarRules {
  value: string;
  takesFocus: boolean;
  onPick(day: Day): void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

const toDay = (date: Dayjs): Day => date.format('YYYY-MM-DD');
const clamp = (day: Day, { min, max }: DayRange): Day => (day < min ? min : day > max ? max : day);
const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** antd's picker panel, laid out in place. Its days become buttons that the arrows move between. */
export default function Calendar(props: CalendarProps): ReactNode {
  const { range, stay, isSoldOut, value, takesFocus, onPick } = props;
  const [cursor, setCursor] = useState(clamp(isDay(value) ? value : range.min, range));
  const [container, setContainer] = useState<HTMLElement | null>(null);
  const isClosed = (day: Day): boolean => clamp(day, range) !== day || !!isSoldOut?.(day);
  const pick = (day: Day): void => void (isClosed(day) || onPick(day));

  // The arrows take the focus along; the month buttons move the cursor and keep the focus.
  const [isPaging, setPaging] = useState(!takesFocus);

  useEffect(() => {
    if (takesFocus) setPaging(false);
  }, [takesFocus]);

  function step(event: KeyboardEvent): void {
    const days = STEPS[event.key];
    if (!days) return;
    event.preventDefault();
    setPaging(false);
    setCursor(clamp(addDays(cursor, days), range));
  }

  function renderDay(date: Dayjs): ReactNode {
    const day = toDay(date);
    const soldOut = clamp(day, range) === day && isSoldOut?.(day);
    const isEnd = day === stay.checkIn || day === stay.checkOut;
    const isInside = isDay(stay.checkIn) && day > stay.checkIn && day < stay.checkOut;
    return (
      <button
        ref={day === cursor && !isPaging ? takeFocus : undefined}
        type="button"
        className={styles.day}
        tabIndex={day === cursor ? 0 : -1}
        aria-label={`${date.year()}년 ${formatDay(day)}${soldOut ? ', 매진' : ''}`}
        aria-disabled={isClosed(day)}
        aria-pressed={day === value}
        data-stay={isEnd ? 'end' : isInside ? 'inside' : undefined}
        onKeyDown={step}
        onClick={(event) => {
          event.stopPropagation();
          pick(day);
        }}
      >
        {date.date()}
        {soldOut && <small>매진</small>}
      </button>
    );
  }

  return (
    <AntdScope>
      <div ref={setContainer} className={styles.calendar}>
        {container && (
          <DatePicker
            open
            value={null}
            showNow={false}
            transitionName=""
            getPopupContainer={() => container}
            minDate={dayjs(range.min)}
            maxDate={dayjs(range.max)}
            disabledDate={(date, { type }) => type === 'date' && isClosed(toDay(date))}
            pickerValue={dayjs(cursor)}
            onPickerValueChange={(date, { source }) => {
              if (source !== 'panel') return;
              setPaging(true);
              setCursor(clamp(toDay(date), range));
            }}
            cellRender={(date, { type, originNode }) =>
              type === 'date' ? renderDay(dayjs(date)) : originNode
            }
            onChange={(date) => date && pick(toDay(date))}
          />
        )}
      </div>
    </AntdScope>
  );
}
