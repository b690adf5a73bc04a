import { type ErrorCode, errorCatalogue } from '@workation/shared/errors';

/** Thrown to answer with a catalogued error. `message` may name the cause more exactly. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly status: number;
  readonly details: Record<string, unknown> | undefined;

  constructor(code: ErrorCode, message?: string, details?: Record<string, unknown>) {
    const [status, standardMessage] = errorCatalogue[code];
    super(message ?? standardMessage);
    this.code = code;
    this.status = status;
    this.details = details;
  }
}
