import { errorMessage } from '@workation/shared/client';
import { useDialogs, useToday } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Field, inputClass } from '@workation/shared/ui/field';
import { type ReactNode, useState } from 'react';
import { NO_RANGE, type NightRange, WEEKDAY_NAMES } from './night-range';
import styles from './stock-page.module.css';
import { useSetStock } from './use-stock';

const ENDS = [
  { end: 'from', label: '시작일' },
  { end: 'to', label: '종료일' },
] as const;

interface RangeFormProps {
  room: { id: number; name: string; defaultRooms: number };
  range: NightRange;
  onChange(range: NightRange): void;
}

export function RangeForm({ room, range, onChange }: RangeFormProps): ReactNode {
  const { toast } = useDialogs();
  const today = useToday();
  const setStock = useSetStock(room.id);
  const [quantity, setQuantity] = useState('');
  const [wasSubmitted, setSubmitted] = useState(false);
  const { from, to, weekdays } = range;

  const submit = (): void => {
    setSubmitted(true);
    if (!from || !to) return;
    const onSuccess = ({ nights }: { nights: number }): void => {
      toast(`${nights}일의 판매 객실 수를 바꿨습니다.`);
      setSubmitted(false);
      onChange(NO_RANGE);
    };
    setStock.mutate({ from, to, weekdays, quantity }, { onSuccess });
  };

  const toggle = (weekday: number): void =>
    onChange({
      ...range,
      weekdays: weekdays.includes(weekday)
        ? weekdays.filter((each) => each !== weekday)
        : [...weekdays, weekday],
    });

  return (
    <Card title="기간 한 번에 바꾸기">
      <form
        className={styles.form}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <p className={styles.note}>
          달력에서 첫날과 마지막 날을 차례로 누르세요. 두 날 모두 포함됩니다.
        </p>
        {ENDS.map(({ end, label }) => (
          <Field
            key={end}
            label={label}
            required
            error={wasSubmitted && !range[end] ? `${label}을 골라 주세요.` : null}
          >
            {(control) => (
              <input
                {...control}
                className={inputClass}
                type="date"
                min={today}
                value={range[end]}
                onChange={(event) =>
                  onChange({ ...range, [end]: event.target.value, isOpen: false })
                }
              />
            )}
          </Field>
        ))}
        <fieldset className={styles.weekdays}>
          <legend>적용할 요일</legend>
          {WEEKDAY_NAMES.map((name, weekday) => (
            <label key={name}>
              <input
                type="checkbox"
                checked={weekdays.includes(weekday)}
                onChange={() => toggle(weekday)}
              />
              {name}
            </label>
          ))}
        </fieldset>
        <Field
          label="판매 객실 수"
          required
          hint={`예약된 객실을 포함한 수입니다. 기본은 ${room.defaultRooms}실입니다.`}
        >
          {(control) => (
            <input
              {...control}
              className={inputClass}
              inputMode="numeric"
              value={quantity}
              onChange={(event) => setQuantity(event.target.value)}
            />
          )}
        </Field>
        {setStock.error && <Callout tone="danger">{errorMessage(setStock.error)}</Callout>}
        <Button type="submit" busy={setStock.isPending}>
          재고 적용
        </Button>
      </form>
    </Card>
  );
}
