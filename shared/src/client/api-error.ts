import type { ErrorCode } from '../errors';
import { specifiedErrors } from '../errors/specified';

const NO_CONNECTION = '서버에 연결할 수 없습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.';

interface ErrorBody {
  errorCode?: string;
  message?: string;
  details?: Record<string, unknown>;
}

function parseBody(text: string): ErrorBody {
  try {
    return (JSON.parse(text.slice(text.indexOf('{'))) as ErrorBody | null) ?? {};
  } catch {
    return {};
  }
}

/** A reply that was not OK. Its status is 0 when no reply came at all. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string | undefined;
  readonly serverMessage: string | undefined;
  /** Facts that a screen can act on, such as the new total after a price change. */
  readonly details: Record<string, unknown>;

  constructor(status: number, text: string, messageHeader?: string | null) {
    super(`${status} ${text}`);
    const body = parseBody(text);
    this.status = status;
    this.code = body.errorCode ?? messageHeader ?? undefined;
    this.serverMessage = body.message;
    this.details = body.details ?? {};
  }
}

export function hasErrorCode(error: unknown, ...codes: ErrorCode[]): error is ApiError {
  return error instanceof ApiError && codes.some((code) => code === error.code);
}

/** Korean for any failure: the code's own message, else the server's, else `fallback`. */
export function errorMessage(
  error: unknown,
  fallback: string = specifiedErrors['COMMON-0001'][1],
): string {
  if (!(error instanceof ApiError)) return fallback;
  if (error.status === 0) return NO_CONNECTION;
  const mapped = specifiedErrors[error.code as keyof typeof specifiedErrors]?.[1];
  return mapped ?? (error.serverMessage?.replace(/^\s*\[[^\]]*]\s*/, '') || fallback);
}
