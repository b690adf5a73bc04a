import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import { type Change, useChange } from '../../stay/use-change';

export type Officers = Reply<'GET /api/console/subsidy/officers'>;

export function useOfficers(): UseQueryResult<Officers> {
  return useQuery({
    queryKey: ['officers'],
    queryFn: () => api('GET /api/console/subsidy/officers'),
  });
}

export function useAssignAgency(id: number): Change<{ agency: string; version?: number }> {
  return useChange((body, { headers }) =>
    api('PUT /api/console/subsidy/officers/{id}', { headers, params: { id }, body }),
  );
}
