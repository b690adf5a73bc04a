import { useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { Availability } from '@workation/shared/contracts/catalog/packages';

/** Advice only: without it the panel still works, and the server has the last word on rooms. */
export function useAvailability(packageId: number, enabled: boolean): Availability | undefined {
  return useQuery({
    queryKey: ['availability', packageId],
    queryFn: () => api('GET /api/package/{packageId}/availability', { params: { packageId } }),
    refetchOnWindowFocus: true,
    enabled,
  }).data;
}
