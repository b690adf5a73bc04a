import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import type { StrandedBookings } from '@workation/shared/contracts/bookings/take-over';
import type { ManagedPackage } from '@workation/shared/contracts/catalog-console';
import { type Action, useAction } from '@workation/shared/forms/use-action';

type TakingOver = RequestOf<'POST /api/console/packages/{id}/take-over'>['body'];

const STRANDED = 'stranded-bookings';

export function useStrandedBookings({
  id,
  content,
}: ManagedPackage): UseQueryResult<StrandedBookings> {
  return useQuery({
    queryKey: [STRANDED, id, content.hostId],
    queryFn: () => api('GET /api/console/packages/{id}/stranded-bookings', { params: { id } }),
  });
}

export function useTakeOver(id: number): Action<TakingOver, { count: number }> {
  const client = useQueryClient();
  return useAction({
    send: (body, { headers }) =>
      api('POST /api/console/packages/{id}/take-over', { params: { id }, body, headers }),
    onSettled: () => client.invalidateQueries({ queryKey: [STRANDED] }),
  });
}
