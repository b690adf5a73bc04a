import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';

const KEY = ['console', 'tax-documents'];
export const PAGE_SIZE = 20;

export function useTaxDocuments(
  view: 'open' | 'issued',
  page: number,
): UseQueryResult<Reply<'GET /api/console/tax-documents'>> {
  return useQuery({
    queryKey: [...KEY, view, page],
    queryFn: () =>
      api('GET /api/console/tax-documents', { query: { view, page, size: PAGE_SIZE } }),
  });
}

export function useMarkIssued(id: number): Action<{ approvalNo: string; version?: number }> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  return useAction({
    send: (body, { headers }) =>
      api('POST /api/console/bookings/{id}/tax-document/issue', { params: { id }, headers, body }),
    onSuccess: () => toast('발급 완료로 기록했습니다.'),
    onSettled: () => void client.invalidateQueries({ queryKey: KEY }),
  });
}
