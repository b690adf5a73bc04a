import { type Day, addDays, formatDay, isDay, weekdayOf } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { AntdScope } from '@workation/shared/ui/antd-scope';
import DatePicker from 'antd/es/date-picker';
import dayjs, { type Dayjs } from 'dayjs';
import {
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useState,
} from 'react';
import { CalendarNotes } from './calendar-notes';
import styles from './calendar.module.css';
import { shortPrice } from './short-price';
import type { DayRange, StayDates } from './stay-dates';
import { type NightTerms, type RateSource, useNightTerms } from './use-night-terms';

export interface CalendarRules {
  range: DayRange;
  /** Shaded, so that each end of the stay is chosen in sight of the other. */
  stay: StayDates;
  isSoldOut?(day: Day): boolean;
  rates?: RateSource;
  /** Given to the check-out calendar, which then keeps to that night's minimum stay. */
  arrival?: Day;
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
/** The picker draws every day again whenever it hears of the focus, which it has no use for here. */
const keepFromPicker = (event: SyntheticEvent): void => event.stopPropagation();

function describeNight({ price, isWeekend, holiday, minNights }: NightTerms): string {
  const minimum = minNights > 1 && `최소 ${minNights}박`;
  const parts = [holiday, isWeekend && '주말', price !== undefined && formatWon(price), minimum];
  return parts.filter(Boolean).join(', ');
}

/** antd's picker panel, laid out in place. Its days become buttons that the arrows move between. */
export default function Calendar(props: CalendarProps): ReactNode {
  const { range, stay, isSoldOut, rates, arrival, value, takesFocus, onPick } = props;
  const [cursor, setCursor] = useState(clamp(isDay(value) ? value : range.min, range));
  const [container, setContainer] = useState<HTMLElement | null>(null);
  const terms = useNightTerms(rates, cursor);
  const onArrival = useNightTerms(arrival ? rates : undefined, arrival ?? cursor);
  const minNights = (arrival && onArrival?.of(arrival)?.minNights) || 1;
  const isTooSoon = (day: Day): boolean => !!arrival && day < addDays(arrival, minNights);
  const isClosed = (day: Day): boolean =>
    clamp(day, range) !== day || isTooSoon(day) || !!isSoldOut?.(day);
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
    const night = isClosed(day) ? undefined : terms?.of(day);
    return (
      <button
        ref={day === cursor && !isPaging ? takeFocus : undefined}
        type="button"
        className={styles.day}
        tabIndex={day === cursor ? 0 : -1}
        aria-label={`${date.year()}년 ${formatDay(day)}${soldOut ? ', 매진' : ''}`}
        title={night && describeNight(night)}
        data-holiday={weekdayOf(day) === 0 || !!night?.holiday || undefined}
        data-weekend={night?.isWeekend || undefined}
        data-minimum={(!arrival && night && night.minNights > 1) || undefined}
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
        {night?.price !== undefined && <span>{shortPrice(night.price)}</span>}
      </button>
    );
  }

  return (
    <AntdScope>
      <div ref={setContainer} className={styles.calendar} onFocusCapture={keepFromPicker}>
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
        {rates && (
          <CalendarNotes
            terms={terms}
            cursor={cursor}
            arrival={arrival ? { day: arrival, minNights } : undefined}
          />
        )}
      </div>
    </AntdScope>
  );
}
