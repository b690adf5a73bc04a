import type { CalendarStay, HostCalendar } from '@workation/shared/contracts/bookings/calendar';
import { Link, useToday } from '@workation/shared/host';
import { type Day, daysBetween, formatDay, weekdayOf } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
import type { CSSProperties, ReactNode } from 'react';
import { WEEKDAY_NAMES } from '../stock/night-range';
import type { Spot } from './block-dialog';
import { releaseButtonId } from './block-list';
import styles from './calendar.module.css';

const PAID = ['결제완료', '이용완료'];

function StayBar({
  stay,
  from,
  length,
}: {
  stay: CalendarStay;
  from: Day;
  length: number;
}): ReactNode {
  const { bookingId, blockId, name, status, quantity } = stay;
  const first = Math.max(0, daysBetween(from, stay.startDate));
  const end = Math.min(length, daysBetween(from, stay.endDate));
  const description = `${name}, ${formatStay(stay, { year: false })}, ${quantity}실, ${status}`;
  const bar = {
    className: styles.stay,
    style: { gridColumn: `${first + 1} / ${end + 1}` },
    title: description,
    'data-kind': blockId ? 'block' : PAID.includes(status) ? 'paid' : 'waiting',
  };
  const label = (
    <span>
      <b>{name}</b>
      <small>{quantity > 1 ? `${status} ${quantity}실` : status}</small>
    </span>
  );

  if (bookingId) {
    return (
      <Link {...bar} aria-label={description} to={`/console/bookings/${bookingId}`}>
        {label}
      </Link>
    );
  }
  if (!blockId) return <div {...bar}>{label}</div>;
  return (
    <button
      {...bar}
      type="button"
      aria-label={description}
      onClick={() => document.getElementById(releaseButtonId(blockId))?.focus()}
    >
      {label}
    </button>
  );
}

interface RoomGridProps {
  calendar: HostCalendar;
  /** It still shows the dates before, and cannot be pressed. */
  isStale: boolean;
  onPress(spot: Spot): void;
}

/** Room types down, nights across. On a phone it scrolls sideways under the rooms' names. */
export function RoomGrid({
  calendar: { days, rooms },
  isStale,
  onPress,
}: RoomGridProps): ReactNode {
  const today = useToday();
  const from = days[0]?.day ?? today;

  return (
    <div
      key={from}
      className={styles.scroller}
      role="group"
      aria-label="객실별 예약"
      tabIndex={0}
      inert={isStale}
    >
      <div className={styles.grid} style={{ '--days': days.length } as CSSProperties}>
        <div className={styles.row} aria-hidden>
          {days.map(({ day, holiday }) => (
            <span
              key={day}
              className={styles.day}
              title={holiday ?? undefined}
              data-today={day === today || undefined}
              data-off={!!holiday || weekdayOf(day) === 0 || undefined}
            >
              <b>
                {Number(day.slice(5, 7))}/{Number(day.slice(8))}
              </b>
              {WEEKDAY_NAMES[weekdayOf(day)]}
            </span>
          ))}
        </div>
        {rooms.map(({ id, name, left, stays }) => (
          <section key={id} className={styles.room} aria-label={name}>
            <h2>{name}</h2>
            <div className={styles.row}>
              {days.map(({ day }, at) => {
                const free = left[at] ?? null;
                const state = free === null ? '지난 날짜' : free > 0 ? `${free}실 남음` : '마감';
                return (
                  <button
                    key={day}
                    type="button"
                    className={styles.night}
                    disabled={!free}
                    data-full={free === 0 || undefined}
                    aria-label={`${formatDay(day)} ${state}`}
                    onClick={() => onPress({ optionId: id, night: day })}
                  >
                    {free === 0 ? '마감' : free}
                  </button>
                );
              })}
              {stays.map((stay, index) => (
                <StayBar key={index} stay={stay} from={from} length={days.length} />
              ))}
            </div>
          </section>
        ))}
      </div>
    </div>
  );
}
