import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useNavigate } from '@workation/shared/host';
import type { EmployerRegion } from '@workation/shared/rules/subsidy/rule';

export type Invitation = Reply<'GET /api/subsidy/invitation'>;

export function useInvitation(token: string): UseQueryResult<Invitation> {
  return useQuery({
    queryKey: ['invitation', token],
    queryFn: () => api('GET /api/subsidy/invitation', { query: { token } }),
  });
}

/** Gives the consent, and goes on to the participant's own page. */
export function useAccept(token: string): Action<EmployerRegion> {
  const navigate = useNavigate();
  return useAction({
    send: (employerRegion) =>
      api('POST /api/subsidy/invitation', { body: { token, employerRegion, consent: true } }),
    onSuccess: ({ participantId }: Reply<'POST /api/subsidy/invitation'>) =>
      navigate(`/subsidy/claims/${participantId}`, { replace: true }),
  });
}
