import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import type { Application } from '@workation/shared/contracts/support/applications';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { APPLICATION_STATUSES, type ApplicationStatus } from '@workation/shared/rules/support';

export const APPLICATION_PAGE_SIZE = 20;
export const STATUS_CHOICES = APPLICATION_STATUSES.map((value) => ({ value, label: value }));
const APPLICATIONS = 'applications';

export function useApplications(
  page: number,
  { kind, status }: Record<'kind' | 'status', string>,
): UseQueryResult<Reply<'GET /api/console/applications'>> {
  const query = {
    page,
    size: APPLICATION_PAGE_SIZE,
    kind: (['PARTNER', 'BUSINESS'] as const).find((known) => known === kind),
    status: APPLICATION_STATUSES.find((known) => known === status),
  };
  return useQuery({
    queryKey: [APPLICATIONS, query],
    queryFn: () => api('GET /api/console/applications', { query }),
    placeholderData: keepPreviousData,
  });
}

export interface Handling {
  status: ApplicationStatus;
  memo: string;
  version?: number;
  /** Then mails the applicant an invitation to be a host. */
  invite?: boolean;
}

export function useHandleApplication(application: Application): Action<Handling> {
  const client = useQueryClient();
  const { id, email, contactName: name } = application;
  return useAction({
    async send({ invite, ...body }, { headers }) {
      const params = { id };
      // This save comes first, so that nobody is invited from a stale screen.
      await api('PUT /api/console/applications/{id}', { params, body, headers });
      if (!invite) return;
      await api('POST /api/console/invitations', { body: { email, name }, headers });
      await api('PUT /api/console/applications/{id}', {
        params,
        body: { status: '초대함' },
        headers: { 'idempotency-key': `${headers['idempotency-key']}+` },
      });
    },
    onSettled: () => client.invalidateQueries({ queryKey: [APPLICATIONS] }),
  });
}
