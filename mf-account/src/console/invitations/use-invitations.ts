import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { type Reply, api, errorMessage } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';

const INVITATIONS_KEY = ['invitations'];

export type Invitation = Reply<'POST /api/console/invitations'>;

export function useInvitations(): UseQueryResult<Reply<'GET /api/console/invitations'>> {
  return useQuery({
    queryKey: INVITATIONS_KEY,
    queryFn: () => api('GET /api/console/invitations'),
  });
}

export function useInvite(): Action<{ email: string; name: string }> {
  const client = useQueryClient();
  return useAction({
    send: (body, { headers }) => api('POST /api/console/invitations', { body, headers }),
    onSuccess: () => client.invalidateQueries({ queryKey: INVITATIONS_KEY }),
  });
}

export function useCancelInvitation(): Action<number, { message: string }> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  return useAction({
    send: (id, { headers }) =>
      api('DELETE /api/console/invitations/{id}', { params: { id }, headers }),
    onSuccess: ({ message }) => toast(message),
    onError: (error) => toast(errorMessage(error), 'error'),
    onSettled: () => client.invalidateQueries({ queryKey: INVITATIONS_KEY }),
  });
}
