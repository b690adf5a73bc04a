import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import type { VersionedRefundPolicy } from '@workation/shared/contracts/bookings';
import { useDialogs } from '@workation/shared/host';

const RULES_KEY = ['console', 'refund-rules'];

/** Numbers stay as they were typed; the server says what is wrong with them. */
export type RulesDraft = RequestOf<'PUT /api/console/refund-rules'>['body'];

export function useRefundRules(): UseQueryResult<VersionedRefundPolicy> {
  return useQuery({
    queryKey: RULES_KEY,
    queryFn: () => api('GET /api/console/refund-rules'),
    // A newer version would replace the form, edits and all.
    refetchOnReconnect: false,
  });
}

export function useSaveRefundRules(): UseMutationResult<VersionedRefundPolicy, Error, RulesDraft> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  return useMutation({
    mutationFn: (body) => api('PUT /api/console/refund-rules', { body }),
    onSuccess(saved) {
      client.setQueryData(RULES_KEY, saved);
      toast('환불 규정을 저장했습니다.');
    },
  });
}
