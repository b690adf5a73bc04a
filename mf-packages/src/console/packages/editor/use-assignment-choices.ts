import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';

export function useProgrammeChoices(): UseQueryResult<Reply<'GET /api/subsidy/programmes'>> {
  return useQuery({
    queryKey: ['programme-choices'],
    queryFn: () => api('GET /api/subsidy/programmes'),
  });
}

export function useHostChoices(): UseQueryResult<Reply<'GET /api/console/package-hosts'>> {
  return useQuery({
    queryKey: ['host-choices'],
    queryFn: () => api('GET /api/console/package-hosts'),
  });
}
