import {
  type UseMutationResult,
  type UseQueryResult,
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import type { Role } from '@workation/shared/rules/roles';
import { type Filters, PAGE_SIZE } from '../filters/use-filters';

const MEMBERS_KEY = ['members'];

export type ListedMember = Reply<'PUT /api/console/members/{id}/role'>;

export function useMembers({
  applied: { q, role },
  page,
}: Filters): UseQueryResult<Reply<'GET /api/console/members'>> {
  const query = { q, role: role as Role | undefined, page, size: PAGE_SIZE };
  return useQuery({
    queryKey: [...MEMBERS_KEY, query],
    queryFn: () => api('GET /api/console/members', { query }),
    placeholderData: keepPreviousData,
  });
}

export function useChangeRole(id: number): UseMutationResult<ListedMember, Error, Role> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (role) =>
      api('PUT /api/console/members/{id}/role', { params: { id }, body: { role } }),
    onSuccess: () => client.invalidateQueries({ queryKey: MEMBERS_KEY }),
  });
}
