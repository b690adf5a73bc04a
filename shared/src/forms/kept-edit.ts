/** A form's draft: its values, and what JSON would lose of them without a word. */
export interface KeptEdit<Values> {
  values: Values;
  /** Of the record that was on screen when the edit began. */
  version?: number;
  /** Fields that were emptied, and must not fall back to their first values. */
  cleared?: string[];
  fileNames?: string[];
}

function fileNamesIn(value: unknown): string[] {
  if (value instanceof File) return [value.name];
  return value && typeof value === 'object' ? Object.values(value).flatMap(fileNamesIn) : [];
}

export function toKeptEdit<Values extends object>(
  values: Values,
  version: number | undefined,
): KeptEdit<Values> {
  const cleared = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [name] : [],
  );
  return { values, version, cleared, fileNames: fileNamesIn(values) };
}

export function valuesOf<Values>(edit: KeptEdit<Values> | null): Partial<Values> {
  const cleared = (edit?.cleared ?? []).map((name) => [name, undefined]);
  return { ...Object.fromEntries(cleared), ...edit?.values } as Partial<Values>;
}
