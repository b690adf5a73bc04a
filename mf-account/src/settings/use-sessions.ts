import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { type Reply, api, errorMessage } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';

const SESSIONS_KEY = ['sessions'];

export type Session = Reply<'GET /api/auth/sessions'>[number];

export function useSessions(): UseQueryResult<Reply<'GET /api/auth/sessions'>> {
  return useQuery({ queryKey: SESSIONS_KEY, queryFn: () => api('GET /api/auth/sessions') });
}

/** Ends one session by its id, or with null all but this one. */
export function useEndSessions(): Action<string | null, { message: string }> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  return useAction({
    send: (id, { headers }) =>
      id
        ? api('DELETE /api/auth/sessions/{id}', { params: { id }, headers })
        : api('DELETE /api/auth/sessions'),
    onSuccess: ({ message }) => toast(message),
    onError: (error) => toast(errorMessage(error), 'error'),
    onSettled: () => client.invalidateQueries({ queryKey: SESSIONS_KEY }),
  });
}
