import type { PackageBusiness, PackageOption } from '@workation/shared/contracts/catalog/packages';
import { formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import { withOption } from '../booking-panel/selection';
import { scarcityLabel } from '../booking-panel/stock';
import type { Booking } from '../booking-panel/use-booking';
import styles from './option-list.module.css';

interface OptionOfferProps {
  option: PackageOption;
  booking: Booking;
  /** What the price is for. */
  unit?: string;
  children?: ReactNode;
}

/** An option's name and price, and the button that adds it. */
export function OptionOffer({ option, booking, unit, children }: OptionOfferProps): ReactNode {
  const { id, name, price, hasRates } = option;
  const { selection, change, roomsLeft } = booking;
  const scarcity = scarcityLabel(roomsLeft(id));
  const isChosen = selection.options.some((chosen) => chosen.id === id);
  const action = isChosen ? '담음' : '담기';
  return (
    <div className={styles.offer}>
      <div>
        <p className={styles.name}>
          {name} {scarcity && <Badge tone="danger">{scarcity}</Badge>}
        </p>
        {children}
        <p className={styles.terms}>
          <strong>{formatWon(price)}</strong>
          {unit}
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
    </div>
  );
}

export function OptionList(props: { business: PackageBusiness; booking: Booking }): ReactNode {
  const { business, options } = props.business;
  if (options.length === 0) return null;
  return (
    <ul className={styles.options} aria-label={`${business.name} 옵션`}>
      {options.map((option) => (
        <li key={option.id}>
          <OptionOffer option={option} booking={props.booking} />
        </li>
      ))}
    </ul>
  );
}
