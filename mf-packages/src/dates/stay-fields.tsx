import { useToday } from '@workation/shared/host';
import { type Day, isDay, nightsOf } from '@workation/shared/rules/dates';
import type { ReactNode } from 'react';
import { DateField } from './date-field';
import { type StayDates, checkInRange, checkOutRange, withCheckIn } from './stay-dates';

interface StayFieldsProps {
  /** The fields' ids are `${id}-checkIn` and `${id}-checkOut`. */
  id: string;
  dates: StayDates;
  onChange(dates: StayDates): void;
  isSoldOut?(night: Day): boolean;
}

export function StayFields({ id, dates, onChange, isSoldOut }: StayFieldsProps): ReactNode {
  const today = useToday();
  const { checkIn, checkOut } = dates;
  const leaving = checkOutRange(checkIn, today);
  // A guest may leave on the morning of a sold-out night, but cannot stay through it.
  const firstSoldOut =
    isSoldOut && isDay(checkIn) && checkIn >= today
      ? nightsOf(leaving.min, leaving.max).find(isSoldOut)
      : undefined;

  return (
    <>
      <DateField
        id={`${id}-checkIn`}
        name="checkIn"
        label="체크인"
        align="start"
        value={checkIn}
        stay={dates}
        range={checkInRange(today)}
        isSoldOut={isSoldOut}
        onChange={(text) => text !== checkIn && onChange(withCheckIn(dates, text))}
      />
      <DateField
        id={`${id}-checkOut`}
        name="checkOut"
        label="체크아웃"
        align="end"
        value={checkOut}
        stay={dates}
        range={{ min: leaving.min, max: firstSoldOut ?? leaving.max }}
        onChange={(text) => onChange({ checkIn, checkOut: text })}
      />
    </>
  );
}
