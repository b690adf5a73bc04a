import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { BookingDetail, BookingSummary } from '@workation/shared/contracts/bookings';
import type { Ledger } from '@workation/shared/contracts/payments';

export const PROVIDER_POLL_MS = 2000;
const STAFF_POLL_MS = 15_000;
const AWAITING_STAFF = ['승인대기', '결제대기', '환불대기'];

export interface BookingMoney {
  booking: BookingDetail;
  ledger: Ledger;
}

/** Everything cached about one booking starts with this key. */
export function bookingKey(id: number | string): string[] {
  return ['booking', String(id)];
}

export function awaitsPayment({
  status,
  change,
}: Pick<BookingSummary, 'status' | 'change'>): boolean {
  return status === '결제대기' || change?.status === '결제대기';
}

/** A card charge is in flight, and nobody knows yet how it ends. */
export function isCharging({ payments }: Ledger): boolean {
  return payments.some(({ status }) => status === 'CONFIRMING');
}

/** Soon while the card company is being asked, and now and then while a person is. */
export function pollInterval(
  { status, change }: Pick<BookingSummary, 'status' | 'change'>,
  ledger: Ledger,
): number | false {
  const owed = ledger.refunds.filter((refund) => refund.status === 'PENDING');
  const isAtProvider =
    isCharging(ledger) ||
    owed.some(({ method }) => method === 'CARD') ||
    // The two replies were read on either side of the refund's completion.
    (status === '환불대기' && owed.length === 0);
  if (isAtProvider) return PROVIDER_POLL_MS;
  return (AWAITING_STAFF.includes(status) || !!change) && STAFF_POLL_MS;
}

export function useBookingMoney(id: string): UseQueryResult<BookingMoney> {
  return useQuery({
    queryKey: bookingKey(id),
    async queryFn() {
      const [booking, ledger] = await Promise.all([
        api('GET /api/booking/{id}', { params: { id } }),
        api('GET /api/booking/{id}/payments', { params: { id } }),
      ]);
      return { booking, ledger };
    },
    // Another tab may have paid, and Back restores a page as it was left.
    refetchOnWindowFocus: true,
    refetchInterval: ({ state: { data } }) => !!data && pollInterval(data.booking, data.ledger),
  });
}
