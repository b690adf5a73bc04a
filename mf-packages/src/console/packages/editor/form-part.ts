import { FIELD_LABELS } from './package-form';

/** One object inside the form: the package, a business or an option. */
export interface FormPart<Value> {
  value: Value;
  /** Prefixes its fields' names, which are the paths that the server's refusals name. */
  path: string;
  update(change: (current: Value) => Partial<Value>): void;
}

export interface Binding {
  label: string;
  name: string;
  value: string;
  onChange(typed: string): void;
}

type TypedKey<Value> = {
  [Key in keyof Value]: string extends Value[Key] ? Key : never;
}[keyof Value] &
  string;

export function bind<Value>(
  { value, path, update }: FormPart<Value>,
  key: TypedKey<Value>,
): Binding {
  return {
    label: FIELD_LABELS[key] ?? key,
    name: path + key,
    value: String(value[key] ?? ''),
    onChange: (typed) => update(() => ({ [key]: typed }) as Partial<Value>),
  };
}

export interface ListItem<Item> extends FormPart<Item> {
  remove(): void;
}

/** Items are found again by id, since the list may have changed by the time an upload ends. */
export function itemsOf<Key extends string, Value extends Record<Key, { id: number }[]>>(
  part: FormPart<Value>,
  key: Key,
): ListItem<Value[Key][number]>[] {
  type Item = Value[Key][number];
  const replace = (change: (items: Item[]) => Item[]): void =>
    part.update((current) => ({ [key]: change(current[key]) }) as Partial<Value>);

  return part.value[key].map((value, index) => ({
    value,
    path: `${part.path}${key}.${index}.`,
    update: (change) =>
      replace((items) =>
        items.map((item) => (item.id === value.id ? { ...item, ...change(item) } : item)),
      ),
    remove: () => replace((items) => items.filter(({ id }) => id !== value.id)),
  }));
}
