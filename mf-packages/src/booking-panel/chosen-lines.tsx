import { useTapGuard } from '@workation/shared/lists/use-tap-guard';
import { MAX_OPTION_QUANTITY } from '@workation/shared/rules/booking-limits';
import { formatWon, lineAmount } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import styles from './booking-panel.module.css';
import { withQuantity, withoutOption } from './selection';
import { Stepper } from './stepper';
import { scarcityLabel } from './stock';
import type { Booking } from './use-booking';

export function ChosenLines({ booking }: { booking: Booking }): ReactNode {
  const { lines, selection, change } = booking;
  const nights = Math.max(booking.nights, 1);
  const guardTap = useTapGuard();

  function remove(id: number): void {
    guardTap();
    change(withoutOption(selection, id));
    document.getElementById('booking-option')?.focus();
  }

  return (
    <ul className={styles.lines} aria-label="선택한 옵션">
      {lines.map((line) => {
        const scarcity = scarcityLabel(booking.roomsLeft(line.id));
        return (
          <li key={line.id}>
            <p>
              {line.name} {scarcity && <Badge tone="danger">{scarcity}</Badge>}
            </p>
            <button type="button" aria-label={`${line.name} 삭제`} onClick={() => remove(line.id)}>
              <Icon name="close" size={16} />
            </button>
            <Stepper
              label={`${line.name} 수량`}
              value={line.quantity}
              max={MAX_OPTION_QUANTITY}
              onChange={(quantity) => change(withQuantity(selection, line.id, quantity))}
            />
            <strong>
              {line.type === 'ACCOMMODATION' && <small>{nights}박 </small>}
              {formatWon(lineAmount(line, nights))}
            </strong>
          </li>
        );
      })}
    </ul>
  );
}
