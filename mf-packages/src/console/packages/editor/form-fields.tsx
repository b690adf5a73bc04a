import { Field, inputClass } from '@workation/shared/ui/field';
import { type ComponentProps, type ReactNode, createContext, useContext } from 'react';
import type { Binding } from './form-part';

/** The server's last refusal, and the name of the field that it is about. */
export const RefusalContext = createContext<{ field: unknown; message: string } | null>(null);

export function useFieldError(name: string): string | undefined {
  const refusal = useContext(RefusalContext);
  return refusal?.field === name ? refusal.message : undefined;
}

interface BoundProps extends Binding {
  required?: boolean;
  hint?: string;
}

type InputExtras = Pick<ComponentProps<'input'>, 'inputMode' | 'placeholder' | 'type'>;

export function TextField({
  label,
  required,
  hint,
  onChange,
  ...input
}: BoundProps & InputExtras): ReactNode {
  return (
    <Field label={label} required={required} hint={hint} error={useFieldError(input.name)}>
      {(control) => (
        <input
          {...control}
          {...input}
          className={inputClass}
          autoComplete="off"
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export function LongTextField({ label, hint, name, value, onChange }: BoundProps): ReactNode {
  return (
    <Field label={label} hint={hint} error={useFieldError(name)}>
      {(control) => (
        <textarea
          {...control}
          className={inputClass}
          rows={4}
          name={name}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

interface ChoiceProps extends BoundProps {
  choices: { value: string; label: string }[];
  /** The label of choosing nothing, where that is offered. */
  blank?: string;
  disabled?: boolean;
}

export function ChoiceField({
  label,
  required,
  hint,
  choices,
  blank,
  onChange,
  ...select
}: ChoiceProps): ReactNode {
  const isUnlisted = select.value && !choices.some(({ value }) => value === select.value);
  return (
    <Field label={label} required={required} hint={hint} error={useFieldError(select.name)}>
      {(control) => (
        <select
          {...control}
          {...select}
          className={inputClass}
          onChange={(event) => onChange(event.target.value)}
        >
          {blank && <option value="">{blank}</option>}
          {isUnlisted && <option>{select.value}</option>}
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
