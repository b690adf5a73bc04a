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
export function useSaveProgramme(): Change<ProgrammeBody & { version: number | undefined }> {
  return useChange(({ code, version, ...fields }) =>
    version === undefined
      ? api('POST /api/console/subsidy/programmes', { body: { code, ...fields } })
      : api('PUT /api/console/subsidy/programmes/{code}', {
          params: { code },
          body: { ...fields, version },
        }),
  );
}
