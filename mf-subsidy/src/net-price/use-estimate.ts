import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import type { Estimate } from '@workation/shared/contracts/subsidy/programmes';
import { bookedCosts } from '@workation/shared/rules/subsidy/amount';
import type { SubsidisedStay } from '@workation/shared/slots/props';
import { useEffect } from 'react';

const KEY = 'subsidy-estimate';

export type EstimateRequest = RequestOf<'POST /api/subsidy/estimate'>['body'];

/** The costs are sums of the lines that the server quoted. */
export function estimateRequest(stay: SubsidisedStay, participants: number): EstimateRequest {
  const { programme, startDate, endDate, options } = stay;
  return {
    ...{ programme, startDate, endDate, participants: Math.max(1, participants) },
    costs: bookedCosts(options),
    officeCost: bookedCosts(options.filter(({ type }) => type === 'OFFICE')).lodging,
  };
}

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
