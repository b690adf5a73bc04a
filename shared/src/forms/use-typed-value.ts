import type { Dayjs } from 'dayjs';
import { useRef } from 'react';

interface PickerHandlers {
  onFocus(): void;
  onCalendarChange(typed: Dayjs | Dayjs[] | null): void;
  onBlur(): void;
}

/**
 * antd's pickers give what was typed only once their popup has closed, which a quick click on 저장
 * outruns. With these handlers, `give` gets it in `format` as soon as the field is left.
 */
export function useTypedValue(format: string, give: (typed: string) => void): PickerHandlers {
  const typed = useRef<string>(undefined);
  return {
    onFocus: () => (typed.current = undefined),
    onCalendarChange: (value) => (typed.current = (value as Dayjs | null)?.format(format)),
    onBlur: () => typed.current && give(typed.current),
  };
}
