import type { InboxFilter } from '@workation/shared/contracts/bookings';
import { BOOKING_STATUSES } from '@workation/shared/rules/booking-status';
import { Button } from '@workation/shared/ui/button';
import { Field, inputClass } from '@workation/shared/ui/field';
import { type FormEvent, type ReactNode, useState } from 'react';
import styles from './bookings.module.css';
import { DayInput } from './day-input';

interface InboxSearchProps {
  filter: InboxFilter;
  onSearch(filter: InboxFilter): void;
}

/** A search always looks through every booking, whichever view it starts from. */
export function InboxSearch({ filter, onSearch }: InboxSearchProps): ReactNode {
  const [typed, setTyped] = useState({ over: filter.q, text: filter.q ?? '' });
  // What was typed gives way when the address changes, as it does on going back.
  const q = typed.over === filter.q ? typed.text : (filter.q ?? '');
  const search = (fields?: Partial<InboxFilter>): void => {
    setTyped({ over: q || undefined, text: q });
    onSearch({ ...filter, q, view: 'all', ...fields });
  };

  function submit(event: FormEvent): void {
    event.preventDefault();
    search();
  }

  return (
    <form className={styles.search} role="search" onSubmit={submit}>
      <div className={styles.keyword}>
        <input
          className={inputClass}
          type="search"
          aria-label="예약 검색"
          placeholder="예약번호, 이름, 연락처, 패키지"
          maxLength={100}
          value={q}
          onChange={({ target }) => setTyped({ over: filter.q, text: target.value })}
        />
        <Button type="submit" variant="secondary">
          검색
        </Button>
      </div>
      {filter.view === 'all' && (
        <div className={styles.filters}>
          <Field label="상태">
            {(control) => (
              <select
                {...control}
                className={inputClass}
                value={filter.status ?? ''}
                onChange={({ target }) =>
                  search({ status: BOOKING_STATUSES.find((each) => each === target.value) })
                }
              >
                <option value="">전체</option>
                {BOOKING_STATUSES.map((status) => (
                  <option key={status}>{status}</option>
                ))}
              </select>
            )}
          </Field>
          <Field label="체크인 시작일">
            {(control) => (
              <DayInput {...control} value={filter.from} onChange={(from) => search({ from })} />
            )}
          </Field>
          <Field label="체크인 종료일">
            {(control) => (
              <DayInput {...control} value={filter.to} onChange={(to) => search({ to })} />
            )}
          </Field>
        </div>
      )}
    </form>
  );
}
