import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';

export function useHostChoices(): UseQueryResult<Reply<'GET /api/console/package-hosts'>> {
  return useQuery({
    queryKey: ['host-choices'],
    queryFn: () => api('GET /api/console/package-hosts'),
  });
}
