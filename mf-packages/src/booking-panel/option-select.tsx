import type { PackageBusiness } from '@workation/shared/contracts/catalog/packages';
import { categoryLabel } from '@workation/shared/rules/catalog';
import { formatWon } from '@workation/shared/rules/price';
import { Icon } from '@workation/shared/ui/icon';
import type { KeyboardEvent, ReactNode } from 'react';
import styles from './booking-panel.module.css';
import { withOption } from './selection';
import { scarcityLabel } from './stock';
import type { Choosing } from './use-booking';

interface OptionSelectProps {
  businesses: PackageBusiness[];
  booking: Choosing;
}

const sellsRooms = ({ category }: PackageBusiness): boolean => category === 'ACCOMMODATION';

const MOVING_KEYS = /^(Arrow(Up|Down|Left|Right)|Home|End|Page(Up|Down)|\S)$/;

/** On a closed list these keys pick an option outright, which here would add it unseen. */
function openInsteadOfPicking(event: KeyboardEvent<HTMLSelectElement>): void {
  const { key, altKey, ctrlKey, metaKey, target, currentTarget: list } = event;
  // Once the list is open, the keys go to its options.
  if (target !== list || altKey || ctrlKey || metaKey || !MOVING_KEYS.test(key)) return;
  // Safari lacks `showPicker`, and opens the list by itself.
  if (!('showPicker' in HTMLSelectElement.prototype)) return;
  event.preventDefault();
  list.showPicker();
}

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
        onKeyDown={openInsteadOfPicking}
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
              const price = `${option.hasRates ? '기본 ' : ''}${formatWon(option.price)}`;
              const parts = [option.name, price, scarcityLabel(left)];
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
