import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api, apiUrl } from '@workation/shared/client';
import type { Person, Team } from '@workation/shared/contracts/subsidy/teams';
import { type Change, useChange } from '../stay/use-change';

/** Null for a booking that has no programme. */
export function useTeam(id: string): UseQueryResult<Team | null> {
  return useQuery({
    queryKey: ['team', id],
    queryFn: async () => (await api('GET /api/subsidy/bookings/{id}', { params: { id } })).team,
  });
}

export function exportUrl(id: number): string {
  return apiUrl('GET /api/subsidy/bookings/{id}/export', { params: { id } });
}

export function useAddPeople(id: number): Change<Person[]> {
  return useChange((people, { headers }) =>
    api('POST /api/subsidy/bookings/{id}/people', { headers, params: { id }, body: { people } }),
  );
}

export function useSwapPerson(id: number): Change<Person> {
  return useChange((body, { headers }) =>
    api('PUT /api/subsidy/people/{id}', { headers, params: { id }, body }),
  );
}

export function useRemovePerson(): Change<number> {
  return useChange((id, { headers }) =>
    api('DELETE /api/subsidy/people/{id}', { headers, params: { id } }),
  );
}

export function useInviteAgain(): Change<number> {
  return useChange((id, { headers }) =>
    api('POST /api/subsidy/people/{id}/invitation', { headers, params: { id } }),
  );
}
