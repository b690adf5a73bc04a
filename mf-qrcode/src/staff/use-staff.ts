import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type Reply, type RequestOf, api, errorMessage } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';

export const PAGE_SIZE = 20;

const STAFF = 'staff';
const PACKAGES_OFFERED = 100;

export function useStaff(page: number, q: string): UseQueryResult<Reply<'GET /api/console/staff'>> {
  return useQuery({
    queryKey: [STAFF, page, q],
    queryFn: () => api('GET /api/console/staff', { query: { page, q, size: PAGE_SIZE } }),
    placeholderData: keepPreviousData,
  });
}

export function usePackageChoices(
  keyword: string,
): UseQueryResult<{ value: number; label: string }[]> {
  return useQuery({
    queryKey: ['package-choices', keyword],
    queryFn: () => api('GET /api/console/packages', { query: { keyword, size: PACKAGES_OFFERED } }),
    select: ({ content }) => content.map(({ id, name }) => ({ value: id, label: name })),
    placeholderData: keepPreviousData,
  });
}

export function useBusinesses(
  id: number | undefined,
): UseQueryResult<{ id: number; name: string; category: string }[]> {
  return useQuery({
    queryKey: ['businesses', id],
    queryFn: () => api('GET /api/console/packages/{id}', { params: { id: id ?? 0 } }),
    select: ({ content }) => content.businesses,
    enabled: id !== undefined,
  });
}

function useRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: [STAFF] });
}

export function useInviteStaff(): Action<RequestOf<'POST /api/console/staff'>['body']> {
  return useAction({
    send: (body, { headers }) => api('POST /api/console/staff', { body, headers }),
    onSettled: useRefresh(),
  });
}

export function useRemoveStaff(): Action<number> {
  const { toast } = useDialogs();
  return useAction({
    send: (id, { headers }) => api('DELETE /api/console/staff/{id}', { params: { id }, headers }),
    onError: (error) => toast(errorMessage(error), 'error'),
    onSettled: useRefresh(),
  });
}
