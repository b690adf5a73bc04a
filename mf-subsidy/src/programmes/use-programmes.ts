import { type UseQueryResult, keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { type Reply, type RequestOf, api } from '@workation/shared/client';
import type { Estimate, Programme } from '@workation/shared/contracts/subsidy/programmes';

const KNOWN_FRESH_MS = 10_000;

export function useProgrammes(): UseQueryResult<Programme[]> {
  return useQuery({ queryKey: ['programmes'], queryFn: () => api('GET /api/subsidy/programmes') });
}

export function useExample(): UseQueryResult<Reply<'GET /api/subsidy/example'>> {
  return useQuery({ queryKey: ['example'], queryFn: () => api('GET /api/subsidy/example') });
}

export type EstimateRequest = RequestOf<'POST /api/subsidy/estimate'>['body'];

/** Waits while `body` is undefined. The last answer stays on screen until the next one comes. */
export function useEstimate(
  body: EstimateRequest | undefined,
  known?: Estimate,
): UseQueryResult<Estimate> {
  return useQuery({
    queryKey: ['estimate', body],
    queryFn: body ? ({ signal }) => api('POST /api/subsidy/estimate', { body, signal }) : skipToken,
    placeholderData: keepPreviousData,
    ...(known && { initialData: known, staleTime: KNOWN_FRESH_MS }),
  });
}
