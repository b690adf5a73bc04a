import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import type { Participation } from '@workation/shared/contracts/subsidy/claims';
import { type Change, useChange } from '../stay/use-change';

export function useParticipation(id: string): UseQueryResult<Participation> {
  return useQuery({
    queryKey: ['participation', id],
    queryFn: () => api('GET /api/subsidy/participations/{id}', { params: { id } }),
  });
}

export function useUpload(id: number, kind: string): Change<File[]> {
  return useChange((files, { headers }) =>
    api('POST /api/subsidy/participations/{id}/documents', {
      headers,
      params: { id },
      form: { kind },
      files,
    }),
  );
}

export function useRemoveDocument(): Change<number> {
  return useChange((id, { headers }) =>
    api('DELETE /api/subsidy/documents/{id}', { headers, params: { id } }),
  );
}

type Filing = RequestOf<'POST /api/subsidy/participations/{id}/claim'>['body'];

export function useFileClaim(id: number): Change<Filing> {
  return useChange((body, { headers }) =>
    api('POST /api/subsidy/participations/{id}/claim', { headers, params: { id }, body }),
  );
}
