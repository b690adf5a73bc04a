import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type Reply, type RequestOf, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import type { ListParams } from '@workation/shared/lists/use-list-params';
import type { Role } from '@workation/shared/rules/roles';

export const PAGE_SIZE = 20;
const MEMBERS_KEY = ['members'];

export type ListedMember = Reply<'PUT /api/console/members/{id}/role'>;

export function useMembers({
  filters: { q, role, suspended },
  page,
}: ListParams<'q' | 'role' | 'suspended'>): UseQueryResult<Reply<'GET /api/console/members'>> {
  const query = {
    q,
    role: (role || undefined) as Role | undefined,
    suspended: suspended ? ('true' as const) : undefined,
    page,
    size: PAGE_SIZE,
  };
  return useQuery({
    queryKey: [...MEMBERS_KEY, query],
    queryFn: () => api('GET /api/console/members', { query }),
    placeholderData: keepPreviousData,
  });
}

export function useChangeRole(id: number): Action<{ role: Role; version?: number }, ListedMember> {
  const client = useQueryClient();
  return useAction({
    send: (body) => api('PUT /api/console/members/{id}/role', { params: { id }, body }),
    onSettled: () => client.invalidateQueries({ queryKey: MEMBERS_KEY }),
  });
}

export function useSuspension(id: number): {
  suspend: Action<string>;
  lift: Action<number | undefined>;
} {
  const client = useQueryClient();
  const onSettled = (): Promise<void> => client.invalidateQueries({ queryKey: MEMBERS_KEY });
  const params = { id };
  return {
    suspend: useAction({
      send: (reason, { headers }) =>
        api('POST /api/console/members/{id}/suspension', { params, body: { reason }, headers }),
      onSettled,
    }),
    lift: useAction({
      send: (version, { headers }) =>
        api('DELETE /api/console/members/{id}/suspension', { params, query: { version }, headers }),
      onSettled,
    }),
  };
}

export type MemberLimits = Reply<'GET /api/console/members/{id}/booking-limits'>;
type LimitsInput = RequestOf<'PUT /api/console/members/{id}/booking-limits'>['body'];

/** Never cached, since a form starts from it. */
export function useBookingLimits(id: number): UseQueryResult<MemberLimits> {
  return useQuery({
    queryKey: ['booking-limits', id],
    queryFn: () => api('GET /api/console/members/{id}/booking-limits', { params: { id } }),
    gcTime: 0,
  });
}

export function useChangeBookingLimits(id: number): Action<LimitsInput, MemberLimits> {
  return useAction({
    send: (body) => api('PUT /api/console/members/{id}/booking-limits', { params: { id }, body }),
  });
}
