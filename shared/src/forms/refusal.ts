import { ApiError } from '../client';

const CONFLICT = 409;

/** The path of the request field that the server refused, such as `['options', 2, 'price']`. */
export function refusedField(error: unknown): (string | number)[] | undefined {
  const field = error instanceof ApiError && error.details.field;
  if (typeof field !== 'string') return undefined;
  return field.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

/** The version that a refusal of a stale edit has just shown. */
export function versionShown(error: unknown): number | undefined {
  const version = error instanceof ApiError && error.details.version;
  return typeof version === 'number' ? version : undefined;
}

/** The saved texts that such a refusal's message could only begin, each under its label. */
export function unabridgedTexts(error: unknown): [label: string, text: string][] {
  const texts = error instanceof ApiError && error.details.unabridged;
  return Array.isArray(texts) ? (texts as [string, string][]) : [];
}

/** Whether what the server holds is no longer what the screen showed. */
export function isConflict(error: unknown): boolean {
  return error instanceof ApiError && error.status === CONFLICT;
}
