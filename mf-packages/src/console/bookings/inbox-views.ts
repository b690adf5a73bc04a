import type { InboxCounts, InboxFilter } from '@workation/shared/contracts/bookings';
import { BOOKING_STATUSES } from '@workation/shared/rules/booking-status';
import { isDay } from '@workation/shared/rules/dates';

/** The server stops counting here. */
const MAX_COUNT = 1000;

export const WORK_VIEWS: { view: keyof InboxCounts; label: string; whenEmpty: string }[] = [
  { view: 'approval', label: '승인대기', whenEmpty: '승인을 기다리는 예약이 없습니다' },
  { view: 'payment', label: '결제대기', whenEmpty: '결제를 기다리는 예약이 없습니다' },
  { view: 'changes', label: '변경 요청', whenEmpty: '진행 중인 변경 요청이 없습니다' },
  { view: 'arrivals', label: '오늘 도착', whenEmpty: '오늘 도착하는 예약이 없습니다' },
  { view: 'flagged', label: '입금 이상', whenEmpty: '돌려줘야 할 입금이 없습니다' },
];

export function formatCount(count: number): string {
  return count >= MAX_COUNT ? `${MAX_COUNT - 1}+` : String(count);
}

export const DEFAULT_FILTERS = { view: 'approval', status: '', q: '', from: '', to: '' };

/** Anyone can edit the address, so what the server would refuse is left out. */
export function readFilter({ view, status, q, from, to }: typeof DEFAULT_FILTERS): InboxFilter {
  return {
    view:
      view === 'all' ? view : (WORK_VIEWS.find((each) => each.view === view)?.view ?? 'approval'),
    status: BOOKING_STATUSES.find((each) => each === status),
    q: q || undefined,
    from: isDay(from) ? from : undefined,
    to: isDay(to) ? to : undefined,
  };
}
