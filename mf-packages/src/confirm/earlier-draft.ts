import type { Draft } from './draft';

const STORAGE_KEY = 'bookingDraft';

function asDraft(value: unknown): Draft | null {
  const draft = value as Partial<Draft> | null | undefined;
  return Array.isArray(draft?.selection?.options) ? (draft as Draft) : null;
}

/** An earlier release kept the draft in navigation state and storage, and an open tab still may. */
export function earlierDraft(state: unknown): Draft | null {
  try {
    return asDraft(state) ?? asDraft(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null'));
  } catch {
    return null;
  }
}
