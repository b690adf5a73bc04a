import type { Day } from '@workation/shared/rules/dates';
import { type Services, Refusal } from '../../platform';

export const instantOf = (day: Day, time: string): Date => new Date(`${day}T${time}:00+09:00`);

export const badTime = (message: string, field = 'time'): Refusal =>
  new Refusal('CHECKIN-0014', message, { field });

export function assertPast({ clock }: Services, instant: Date, field?: string): void {
  if (instant > clock.now()) throw badTime('아직 오지 않은 시각입니다.', field);
}
