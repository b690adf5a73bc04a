import { accountErrors } from './account';
import { bookingsErrors } from './bookings';
import { catalogErrors } from './catalog';
import { catalogConsoleErrors } from './catalog-console';
import { checkinsErrors } from './checkins';
import { paymentsErrors } from './payments';
import { releasesErrors } from './releases';
import { requestErrors } from './request';
import { reviewsErrors } from './reviews';
import { settlementErrors } from './settlement';
import { specifiedErrors } from './specified';
import { subsidyErrors } from './subsidy';
import { supportErrors } from './support';

/** Each code's HTTP status and Korean message. A released code keeps its meaning. */
export const errorCatalogue = {
  ...specifiedErrors,
  ...requestErrors,
  ...accountErrors,
  ...catalogErrors,
  ...catalogConsoleErrors,
  ...bookingsErrors,
  ...paymentsErrors,
  ...checkinsErrors,
  ...supportErrors,
  ...subsidyErrors,
  ...reviewsErrors,
  ...settlementErrors,
  ...releasesErrors,
} satisfies Record<string, readonly [status: number, message: string]>;

export type ErrorCode = keyof typeof errorCatalogue;

export function isErrorCode(text: string): text is ErrorCode {
  return Object.hasOwn(errorCatalogue, text);
}
