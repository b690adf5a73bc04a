import { MAX_COMPANY_LENGTH } from '@workation/shared/rules/account';
import { type ControlProps, inputClass } from '@workation/shared/ui/field';
import type { ChangeEvent, ReactNode } from 'react';
import type { EditableField } from './editable-fields';
import { regroup } from './regroup';

interface FieldInputProps {
  field: EditableField;
  control: ControlProps;
  value: string;
  onChange(value: string): void;
}

export function FieldInput({ field, control, value, onChange }: FieldInputProps): ReactNode {
  const { digits, placeholder, autoComplete } = field;

  function change({ target: input, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    if (digits) {
      const { text, caret } = regroup(digits, {
        before: value,
        after: input.value,
        caret: input.selectionEnd ?? input.value.length,
        inputType: (nativeEvent as InputEvent).inputType,
      });
      // Written here, the value is already right when React renders, so the caret is left alone.
      input.value = text;
      input.setSelectionRange(caret, caret);
    }
    onChange(input.value);
  }

  return (
    <input
      {...control}
      className={inputClass}
      inputMode={digits && 'numeric'}
      // On a number it would cut a pasted `+82 10-1234-5678` short before it could be normalised.
      maxLength={digits ? undefined : MAX_COMPANY_LENGTH}
      placeholder={placeholder}
      autoComplete={autoComplete}
      value={value}
      onChange={change}
    />
  );
}
