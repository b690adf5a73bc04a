import type { PackageBusiness } from '@workation/shared/contracts/catalog/packages';
import { formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import { withOption } from '../booking-panel/selection';
import { scarcityLabel } from '../booking-panel/stock';
import type { Booking } from '../booking-panel/use-booking';
import styles from './option-list.module.css';

interface OptionListProps {
  business: PackageBusiness;
  booking: Booking;
}

export function OptionList({ business, booking }: OptionListProps): ReactNode {
  const { selection, change, roomsLeft } = booking;
  if (business.options.length === 0) return null;

  return (
    <ul className={styles.options} aria-label={`${business.business.name} 옵션`}>
      {business.options.map(({ id, name, price, capacity, hasRates }) => {
        const scarcity = scarcityLabel(roomsLeft(id));
        const isChosen = selection.options.some((option) => option.id === id);
        const action = isChosen ? '담음' : '담기';
        return (
          <li key={id}>
            <div>
              <p className={styles.name}>
                {name} {scarcity && <Badge tone="danger">{scarcity}</Badge>}
              </p>
              <p className={styles.terms}>
                <strong>{formatWon(price)}</strong>
                {business.category === 'ACCOMMODATION' && ' / 1박'}
                {capacity !== null && ` · 최대 ${capacity}명`}
              </p>
              {hasRates && <p className={styles.terms}>기본 요금이며, 날짜에 따라 달라집니다.</p>}
            </div>
            <Button
              variant={isChosen ? 'primary' : 'secondary'}
              aria-label={`${name} ${action}`}
              disabled={roomsLeft(id) === 0}
              onClick={() => change(withOption(selection, id))}
            >
              <Icon name={isChosen ? 'check' : 'plus'} size={16} />
              {action}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
