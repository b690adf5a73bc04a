import { useQueryClient } from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import { DESK } from '../use-desk';

export type Correction = RequestOf<'POST /api/console/office-scans'>['body'];

interface Amendments {
  undoCheckin(id: number, reason: string): Promise<unknown>;
  undoOfficeScan(id: number, reason: string): Promise<unknown>;
  correct(correction: Correction): Promise<unknown>;
}

export function useAmendments(): Amendments {
  const client = useQueryClient();
  const refresh = (): Promise<void> => client.invalidateQueries({ queryKey: [DESK] });
  return {
    undoCheckin: (id, reason) =>
      api('POST /api/console/checkins/{id}/undo', { params: { id }, body: { reason } }).finally(
        refresh,
      ),
    undoOfficeScan: (id, reason) =>
      api('POST /api/console/office-scans/{id}/undo', { params: { id }, body: { reason } }).finally(
        refresh,
      ),
    correct: (body) => api('POST /api/console/office-scans', { body }).finally(refresh),
  };
}
