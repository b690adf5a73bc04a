import { useUser } from '@workation/shared/host';
import { useState } from 'react';

export interface Draft<Values> {
  values: Values;
  change(changes: Partial<Values>): void;
  /** Forgets the stored copy, once the form has been sent or given up. */
  discard(): void;
}

function restore(key: string): object {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '{}') as object;
  } catch {
    return {};
  }
}

/** A form's values. They outlast a reload or a detour for as long as the tab. */
export function useDraft<Values extends object>(name: string, initial: Values): Draft<Values> {
  const { user } = useUser();
  const key = `mf-qna:draft:${user?.userId ?? ''}:${name}`;
  const [values, setValues] = useState<Values>(() => ({ ...initial, ...restore(key) }));
  return {
    values,
    change(changes) {
      const next = { ...values, ...changes };
      setValues(next);
      sessionStorage.setItem(key, JSON.stringify(next));
    },
    discard() {
      sessionStorage.removeItem(key);
    },
  };
}
