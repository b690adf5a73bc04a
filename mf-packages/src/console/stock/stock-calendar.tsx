import type { StockNight } from '@workation/shared/contracts/catalog-console';
import { useToday } from '@workation/shared/host';
import { type Day, formatDay, weekdayOf } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import type { ReactNode } from 'react';
import { shortPrice } from '../../dates/short-price';
import { type NightRange, WEEKDAY_NAMES, includesNight } from './night-range';
import styles from './stock-calendar.module.css';

interface StockCalendarProps {
  nights: StockNight[];
  range: NightRange;
  onPress(night: Day): void;
}

export function StockCalendar({ nights, range, onPress }: StockCalendarProps): ReactNode {
  const today = useToday();
  return (
    <div className={styles.calendar} role="group" aria-label="날짜별 재고">
      {WEEKDAY_NAMES.map((name) => (
        <span key={name} className={styles.weekday} aria-hidden>
          {name}
        </span>
      ))}
      {nights.map((stock) => {
        const { night, onSale, blocked = 0, sold, price, isDated, minNights = 1, holiday } = stock;
        const held = stock.held - blocked;
        const left = onSale - held - blocked - sold;
        const terms = [
          price !== undefined && formatWon(price),
          minNights > 1 && `최소 ${minNights}박`,
          holiday,
        ];
        return (
          <button
            key={night}
            type="button"
            className={styles.night}
            style={{ gridColumn: weekdayOf(night) + 1 }}
            disabled={night < today}
            aria-current={night === today ? 'date' : undefined}
            aria-pressed={includesNight(range, night)}
            aria-label={`${formatDay(night)} 판매 ${onSale}실, 대기 ${held}실, 확정 ${sold}실, ${blocked > 0 ? `막음 ${blocked}실, ` : ''}${left > 0 ? `${left}실 남음` : '마감'}`}
            title={terms.filter(Boolean).join(', ')}
            onClick={() => onPress(night)}
          >
            <strong data-holiday={!!holiday || undefined}>{Number(night.slice(8))}</strong>
            {price !== undefined && night >= today && (
              <span className={isDated ? styles.dated : undefined}>{shortPrice(price)}</span>
            )}
            {minNights > 1 && night >= today && (
              <span className={styles.dated}>{minNights}박부터</span>
            )}
            <span>판매 {onSale}</span>
            {held > 0 && <span className={styles.held}>대기 {held}</span>}
            {sold > 0 && <span className={styles.sold}>확정 {sold}</span>}
            {blocked > 0 && <span>막음 {blocked}</span>}
            {left <= 0 && <span className={styles.full}>마감</span>}
          </button>
        );
      })}
    </div>
  );
}
