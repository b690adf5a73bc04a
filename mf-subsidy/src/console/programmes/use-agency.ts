import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Reply, type RequestOf, api } from '@workation/shared/client';
import { type Change, useChange } from '../../stay/use-change';

export function useAgency(): UseQueryResult<Reply<'GET /api/console/subsidy/programmes'>> {
  return useQuery({
    queryKey: ['agency'],
    queryFn: () => api('GET /api/console/subsidy/programmes'),
  });
}

export type ProgrammeBody = RequestOf<'POST /api/console/subsidy/programmes'>['body'];

/** `version` is the one that the edit began from, or undefined for a new programme. */
export function useSaveProgramme(
  newDraft: string | undefined,
): Change<ProgrammeBody & { version: number | undefined }> {
  return useChange(
    ({ code, version, ...fields }, { headers }) =>
      version === undefined
        ? api('POST /api/console/subsidy/programmes', { headers, body: { code, ...fields } })
        : api('PUT /api/console/subsidy/programmes/{code}', {
            headers,
            params: { code },
            body: { ...fields, version },
          }),
    newDraft,
  );
}
