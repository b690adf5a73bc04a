import { useDialogs, useHref, useSearchParams, useToday } from '@workation/shared/host';
import { addMonths, monthOf } from '@workation/shared/rules/months';
import { Button } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { StayFields } from '../dates/stay-fields';
import { useListControls } from '../list/use-list-controls';
import { Tabs } from '../tabs/tabs';
import { describeSearch } from './describe-search';
import { DestinationField } from './destination-field';
import { FlexibleFields } from './flexible-fields';
import { GuestsField } from './guests-field';
import { QuickPlaces } from './quick-places';
import styles from './search-panel.module.css';
import {
  RESET_VALUES,
  type SearchValues,
  hasDates,
  readSearchValues,
  searchProblem,
} from './search-values';

const TABS = [
  { key: 'ACCOMMODATION', content: [<Icon key="icon" name="bed" />, '숙소'] },
  { key: 'OFFICE', content: [<Icon key="icon" name="desk" />, '워크스테이션'] },
] as const;

const USUAL_NIGHTS = '3';

const focusField = (field: string): void => document.getElementById(`search-${field}`)?.focus();

/** A real GET form: searching is the browser's own navigation to `/search`. */
export function SearchPanel({ compact }: { compact: boolean }): ReactNode {
  const [params] = useSearchParams();
  const searched = readSearchValues(params);
  const [values, setValues] = useState(searched);
  const [isUnfolded, setUnfolded] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const action = useHref('/search');
  const { alert } = useDialogs();
  const today = useToday();
  const { minPrice, maxPrice, ...filter } = useListControls().filter;
  // A limit on one night's price, or on rooms, would mean something else for a stay, or for desks.
  const keepsPrices = hasDates(searched) && searched.type === values.type;
  const controls = Object.entries({ ...filter, ...(keepsPrices && { minPrice, maxPrice }) });
  const change = (fields: Partial<SearchValues>): void =>
    setValues((current) => ({ ...current, ...fields }));

  function toggleFlexible(): void {
    change({
      isFlexible: !values.isFlexible,
      month: values.month || addMonths(monthOf(today), 1),
      nights: values.nights || USUAL_NIGHTS,
    });
  }

  function checkBeforeSending(event: FormEvent): void {
    const problem = searchProblem(values, today);
    if (!problem) return;
    event.preventDefault();
    void alert(problem.message).then(() => focusField(problem.field));
  }

  /** Searches at once if nothing else is missing, and otherwise says which field is next. */
  function searchIn(destination: string): string | undefined {
    flushSync(() => change({ destination }));
    const problem = searchProblem({ ...values, destination }, today);
    if (!problem) form.current?.requestSubmit();
    return problem ? `search-${problem.field}` : undefined;
  }

  return (
    <form
      ref={form}
      role="search"
      aria-label="워케이션 검색"
      action={action}
      noValidate
      className={styles.panel}
      data-compact={compact}
      data-folded={compact && !isUnfolded}
      onSubmit={checkBeforeSending}
    >
      <button
        id="search-unfold"
        type="button"
        className={styles.summary}
        aria-expanded={false}
        onClick={() => {
          flushSync(() => setUnfolded(true));
          focusField('destination');
        }}
      >
        <Icon name="search" size={22} />
        <strong>{values.destination || '어디에서 일해 볼까요?'}</strong>
        <span>{describeSearch(values) || '지역 · 인원 · 날짜로 찾기'}</span>
      </button>
      <Tabs
        id="search"
        label="검색 종류"
        className={styles.tabs}
        tabs={TABS}
        selected={values.type}
        onSelect={(type) => change({ type })}
      />
      <div
        id="search-panel"
        role="tabpanel"
        aria-labelledby={`search-${values.type}`}
        className={styles.fields}
      >
        <DestinationField
          value={values.destination}
          onChange={(destination) => change({ destination })}
          onReset={() => change(RESET_VALUES)}
          onSearch={searchIn}
        />
        <GuestsField value={values.guests} onChange={(guests) => change({ guests })} />
        {values.isFlexible ? (
          <FlexibleFields dates={values} onChange={change} />
        ) : (
          <StayFields
            id="search"
            dates={values}
            onChange={({ checkIn, checkOut }) => change({ checkIn, checkOut })}
          />
        )}
        <button
          type="button"
          className={styles.flexible}
          aria-pressed={values.isFlexible}
          onClick={toggleFlexible}
        >
          날짜 미정
        </button>
        <input type="hidden" name="type" value={values.type} />
        {controls.map(
          ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
        )}
        <Button id="search-submit" type="submit" size="large">
          <Icon name="search" />
          검색
        </Button>
      </div>
      {!compact && (
        <QuickPlaces value={values.destination} onPick={(destination) => change({ destination })} />
      )}
    </form>
  );
}
