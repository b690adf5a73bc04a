import type { ManagedPackage } from '@workation/shared/contracts/catalog-console';
import { useUser } from '@workation/shared/host';
import { useEffect, useState } from 'react';
import type { FormPart } from './form-part';
import { isSame } from './merge-edits';
import { EMPTY_PACKAGE, type PackageForm } from './package-form';

interface DraftState {
  /** The saved content that the edit started from, and its version. */
  base: PackageForm;
  version: number;
  form: PackageForm;
}

export interface Draft extends DraftState {
  part: FormPart<PackageForm>;
  isDirty: boolean;
  /** The edit was left unsaved on an earlier visit. */
  wasRestored: boolean;
  /** Starts again from a saved package, with `form` as an edit of it. */
  restart(saved: ManagedPackage | undefined, form?: PackageForm): void;
}

function startFrom(saved: ManagedPackage | undefined, form?: PackageForm): DraftState {
  const base = saved?.content ?? EMPTY_PACKAGE;
  return { base, version: saved?.version ?? 0, form: form ?? base };
}

function readKept(key: string): DraftState | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null') as DraftState | null;
  } catch {
    return null;
  }
}

function keep(key: string, state: DraftState | null): void {
  try {
    if (state) sessionStorage.setItem(key, JSON.stringify(state));
    else sessionStorage.removeItem(key);
  } catch {
    // With storage full or blocked, the edit still lives in the page.
  }
}

/** The form's state. An unsaved edit survives a reload, a visit elsewhere and a lapsed login. */
export function useDraft(saved: ManagedPackage | undefined): Draft {
  const key = `package-draft:${useUser().user?.userId}:${saved?.id ?? 'new'}`;
  const [kept, setKept] = useState(() => readKept(key));
  const [state, setState] = useState(kept ?? startFrom(saved));
  const isDirty = !isSame(state.form, state.base);

  useEffect(() => keep(key, isDirty ? state : null), [key, isDirty, state]);

  useEffect(() => {
    if (!isDirty) return;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [isDirty]);

  return {
    ...state,
    isDirty,
    wasRestored: kept !== null,
    part: {
      value: state.form,
      path: '',
      update: (change) =>
        setState((now) => ({ ...now, form: { ...now.form, ...change(now.form) } })),
    },
    restart(latest, form) {
      // Not left to the effect: the editor may be gone before it would run.
      keep(key, null);
      setKept(null);
      setState(startFrom(latest, form));
    },
  };
}
