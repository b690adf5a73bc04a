import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import type { VersionedRefundPolicy } from '@workation/shared/contracts/bookings';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';

const RULES_KEY = ['console', 'refund-rules'];

/** Numbers stay as they were typed. */
export type RulesDraft = RequestOf<'PUT /api/console/refund-rules'>['body'];

export function useRefundRules(): UseQueryResult<VersionedRefundPolicy> {
  return useQuery({
    queryKey: RULES_KEY,
    queryFn: () => api('GET /api/console/refund-rules'),
    // A newer version would replace the form, edits and all.
    refetchOnReconnect: false,
  });
}

export function useSaveRefundRules(): Action<RulesDraft> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  return useAction({
    send(rules, { headers }) {
      const tiers = rules.tiers.toSorted((a, b) => Number(b.daysBefore) - Number(a.daysBefore));
      return api('PUT /api/console/refund-rules', { headers, body: { ...rules, tiers } });
    },
    onSuccess(saved) {
      client.setQueryData(RULES_KEY, saved);
      toast('환불 규정을 저장했습니다.');
    },
  });
}
