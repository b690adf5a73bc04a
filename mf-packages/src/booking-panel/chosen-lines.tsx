import { useTapGuard } from '@workation/shared/lists/use-tap-guard';
import { MAX_OPTION_QUANTITY } from '@workation/shared/rules/booking-limits';
import { formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import styles from './booking-panel.module.css';
import { withQuantity, withoutOption } from './selection';
import { Stepper } from './stepper';
import { scarcityLabel } from './stock';
import type { Choosing } from './use-booking';

export function ChosenLines({ booking }: { booking: Choosing }): ReactNode {
  const { lines, selection, change } = booking;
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
        const priced = booking.priced.find(({ optionId }) => optionId === line.id);
        const nights = new Set(priced?.nights?.map(({ night }) => night)).size || 1;
        const isUneven = priced?.priceNote.includes(' + ');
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
              {priced && line.type === 'ACCOMMODATION' && <small>{nights}박 </small>}
              {priced ? formatWon(priced.amount) : '–'}
            </strong>
            {isUneven && <small className={styles.nights}>{priced?.priceNote}</small>}
          </li>
        );
      })}
    </ul>
  );
}
