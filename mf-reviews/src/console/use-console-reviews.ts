import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import type { ManagedReview } from '@workation/shared/contracts/reviews';
import { type Action, useAction } from '@workation/shared/forms/use-action';

export const PAGE_SIZE = 20;

export function useConsoleReviews(
  filters: { state: string; q: string },
  page: number,
): UseQueryResult<Reply<'GET /api/console/reviews'>> {
  const state = (['unanswered', 'hidden'] as const).find((known) => known === filters.state);
  const query = { state, q: filters.q || undefined, page, size: PAGE_SIZE };
  return useQuery({
    queryKey: ['console', query],
    queryFn: () => api('GET /api/console/reviews', { query }),
    placeholderData: keepPreviousData,
  });
}

export type Verb = 'reply' | 'hide' | 'show';

export interface Decision {
  verb: Verb;
  id: number;
  /** The reply, or the reason for hiding. */
  text?: string;
  version?: number;
}

export function useDecide(): Action<Decision, ManagedReview> {
  const client = useQueryClient();
  return useAction({
    send({ verb, id, text = '', version }, { headers }) {
      const params = { id };
      if (verb === 'reply')
        return api('POST /api/console/reviews/{id}/reply', {
          params,
          headers,
          body: { content: text, version },
        });
      if (verb === 'hide')
        return api('POST /api/console/reviews/{id}/hide', {
          params,
          headers,
          body: { reason: text, version },
        });
      return api('POST /api/console/reviews/{id}/show', { params, headers, body: { version } });
    },
    onSettled: () => client.invalidateQueries(),
  });
}
