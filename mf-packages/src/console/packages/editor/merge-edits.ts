import { FIELD_LABELS, type PackageForm } from './package-form';

/** Something that both people changed, differently. */
export interface Clash {
  label: string;
  /** The other side's value, when it is text or a number. */
  other: string | null;
}

export interface Merged {
  form: PackageForm;
  clashes: Clash[];
}

type Fields = Record<string, unknown>;
type Row = { id: number; name: string };

const ROW_LISTS = ['businesses', 'options'];

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const differs = (values: PackageForm, base: PackageForm): boolean =>
  Object.entries(base).some(([key, saved]) => !isSame(values[key as keyof PackageForm], saved));

/** A room's photo is one value, though it has parts. */
const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !('fileUrl' in value);

/** Combines two edits of `base`, field by field and row by row. In a clash, `preferred` wins. */
export function mergeEdits(base: PackageForm, preferred: PackageForm, other: PackageForm): Merged {
  const clashes: Clash[] = [];

  function mergeRows(was: Row[], ours: Row[], theirs: Row[], trail: string[]): unknown[] {
    const names = new Map([...ours, ...theirs].map(({ id, name }) => [id, name]));
    return [...names].flatMap(([id, name]) => {
      const [before, left, right] = [was, ours, theirs].map((rows) =>
        rows.find((row) => row.id === id),
      );
      return merge(before, left, right, [...trail, name]) ?? [];
    });
  }

  function mergeFields(was: Fields, ours: Fields, theirs: Fields, trail: string[]): Fields {
    const mergeField = (key: string): unknown =>
      ROW_LISTS.includes(key)
        ? mergeRows(was[key] as Row[], ours[key] as Row[], theirs[key] as Row[], trail)
        : merge(was[key], ours[key], theirs[key], [...trail, FIELD_LABELS[key] ?? key]);
    // A draft that an older editor kept lacks the newer fields.
    const keys = Object.keys({ ...ours, ...theirs });
    return Object.fromEntries(keys.map((key) => [key, mergeField(key)]));
  }

  function merge(was: unknown, ours: unknown, theirs: unknown, trail: string[]): unknown {
    if (isSame(ours, was)) return theirs;
    if (isSame(theirs, was) || isSame(ours, theirs)) return ours;
    if (isFields(was) && isFields(ours) && isFields(theirs))
      return mergeFields(was, ours, theirs, trail);
    const isPlain = typeof theirs === 'string' || typeof theirs === 'number';
    clashes.push({ label: trail.join(' › '), other: isPlain ? String(theirs) : null });
    return ours;
  }

  return { form: merge(base, preferred, other, []) as PackageForm, clashes };
}
