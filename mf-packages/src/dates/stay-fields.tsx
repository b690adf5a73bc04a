import { useToday } from '@workation/shared/host';
import { type Day, MAX_NIGHTS, addDays, isDay, nightsOf } from '@workation/shared/rules/dates';
import type { ReactNode } from 'react';
import { DateField } from './date-field';
import { type StayDates, checkInRange, checkOutRange, withCheckIn } from './stay-dates';
import type { RateSource } from './use-night-terms';

interface StayFieldsProps {
  /** The fields' ids are `${id}-checkIn` and `${id}-checkOut`. */
  id: string;
  dates: StayDates;
  onChange(dates: StayDates): void;
  isSoldOut?(night: Day): boolean;
  rates?: RateSource;
  /** The check-in of a stay that is under way, which can no longer move. */
  began?: Day;
}

export function StayFields(props: StayFieldsProps): ReactNode {
  const { id, dates, onChange, isSoldOut, rates, began } = props;
  const today = useToday();
  const { checkIn, checkOut } = dates;
  const leaving = began
    ? { min: today, max: addDays(began, MAX_NIGHTS) }
    : checkOutRange(checkIn, today);
  // A guest may leave on the morning of a sold-out night, but cannot stay through it.
  const firstSoldOut =
    isSoldOut && isDay(checkIn) && checkIn >= today
      ? nightsOf(leaving.min, leaving.max).find(isSoldOut)
      : undefined;

  return (
    <>
      {!began && (
        <DateField
          id={`${id}-checkIn`}
          name="checkIn"
          label="체크인"
          align="start"
          value={checkIn}
          stay={dates}
          range={checkInRange(today)}
          isSoldOut={isSoldOut}
          rates={rates}
          onChange={(text) => text !== checkIn && onChange(withCheckIn(dates, text))}
        />
      )}
      <DateField
        id={`${id}-checkOut`}
        name="checkOut"
        label="체크아웃"
        align="end"
        value={checkOut}
        stay={dates}
        range={{ min: leaving.min, max: firstSoldOut ?? leaving.max }}
        rates={rates}
        arrival={isDay(checkIn) ? checkIn : undefined}
        onChange={(text) => onChange({ checkIn, checkOut: text })}
      />
    </>
  );
}
