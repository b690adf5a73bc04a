import type { PackageBusiness } from '@workation/shared/contracts/catalog/packages';
import { categoryLabel } from '@workation/shared/rules/catalog';
import { formatWon } from '@workation/shared/rules/price';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import styles from './booking-panel.module.css';
import { withOption } from './selection';
import { scarcityLabel } from './stock';
import type { Booking } from './use-booking';

interface OptionSelectProps {
  businesses: PackageBusiness[];
  booking: Booking;
}

const sellsRooms = ({ category }: PackageBusiness): boolean => category === 'ACCOMMODATION';

export function OptionSelect({ businesses, booking }: OptionSelectProps): ReactNode {
  const selling = businesses
    .filter(({ options }) => options.length > 0)
    .sort((a, b) => Number(sellsRooms(b)) - Number(sellsRooms(a)));
  return (
    <div className={styles.select}>
      <select
        id="booking-option"
        aria-label="옵션 선택"
        value=""
        onChange={({ target }) =>
          booking.change(withOption(booking.selection, Number(target.value)))
        }
      >
        <option value="" disabled>
          {selling.length > 0 ? '객실과 옵션을 선택하세요' : '판매 중인 옵션이 없습니다'}
        </option>
        {selling.map(({ id, category, business, options }) => (
          <optgroup key={id} label={`${categoryLabel(category)} · ${business.name}`}>
            {options.map((option) => {
              const left = booking.roomsLeft(option.id);
              const parts = [option.name, formatWon(option.price), scarcityLabel(left)];
              return (
                <option key={option.id} value={option.id} disabled={left === 0}>
                  {parts.filter(Boolean).join(' · ')}
                </option>
              );
            })}
          </optgroup>
        ))}
      </select>
      <Icon name="down" />
    </div>
  );
}
