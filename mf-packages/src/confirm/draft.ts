import type { Selection } from '../booking-panel/selection';

const STORAGE_KEY = 'bookingDraft';

/**
 * What the detail page hands to the confirmation. A tab may hold one written by an earlier
 * release, so fields are only ever added.
 */
export interface Draft {
  packageId: number;
  selection: Selection;
  /** The total that the panel showed. */
  total: number;
  /** The same for every attempt to send this draft, so that it makes at most one booking. */
  requestKey: string;
}

export function asDraft(value: unknown): Draft | null {
  const draft = value as Partial<Draft> | null | undefined;
  return draft?.requestKey && Array.isArray(draft.selection?.options) ? (draft as Draft) : null;
}

/** Navigation state survives a reload; the stored copy survives the detour through login. */
export function saveDraft(packageId: number, selection: Selection, total: number): Draft {
  // `randomUUID` is missing on pages served without TLS.
  const requestKey = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const draft = { packageId, selection, total, requestKey };
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(draft));
  return draft;
}

export function readStoredDraft(): Draft | null {
  try {
    return asDraft(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null'));
  } catch {
    return null;
  }
}

export function clearStoredDraft(): void {
  sessionStorage.removeItem(STORAGE_KEY);
}
