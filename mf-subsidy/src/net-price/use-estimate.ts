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

/** Asks again after each failed request to book, since the budget may be why it was refused. */
export function useEstimate(body: EstimateRequest, failures: number): UseQueryResult<Estimate> {
  const client = useQueryClient();
  useEffect(() => {
    if (failures > 0) void client.invalidateQueries({ queryKey: [KEY] });
  }, [client, failures]);
  return useQuery({
    queryKey: [KEY, body],
    queryFn: ({ signal }) => api('POST /api/subsidy/estimate', { body, signal }),
    placeholderData: keepPreviousData,
  });
}
