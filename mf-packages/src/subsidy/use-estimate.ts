import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import type { Estimate } from '@workation/shared/contracts/subsidy/programmes';
import { useEffect } from 'react';

const KEY = 'subsidy-estimate';

export type EstimateRequest = RequestOf<'POST /api/subsidy/estimate'>['body'];

/** Asks again after any failed request, since the budget may be why a booking was refused. */
export function useEstimate(body: EstimateRequest): UseQueryResult<Estimate> {
  const client = useQueryClient();
  useEffect(
    () =>
      client.getMutationCache().subscribe((event) => {
        if (event.type !== 'updated' || event.action.type !== 'error') return;
        void client.invalidateQueries({ queryKey: [KEY] });
      }),
    [client],
  );
  return useQuery({
    queryKey: [KEY, body],
    queryFn: ({ signal }) => api('POST /api/subsidy/estimate', { body, signal }),
    placeholderData: keepPreviousData,
  });
}
