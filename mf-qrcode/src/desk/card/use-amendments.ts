import { useQueryClient } from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { DESK } from '../use-desk';

export type Correction = RequestOf<'POST /api/console/office-scans'>['body'];

export type Undo = Action<{ id: number; reason: string }>;

interface Amendments {
  undoCheckin: Undo;
  undoOfficeScan: Undo;
  correct: Action<Correction>;
}

export function useAmendments(): Amendments {
  const client = useQueryClient();
  const onSettled = (): Promise<void> => client.invalidateQueries({ queryKey: [DESK] });
  return {
    undoCheckin: useAction({
      send: ({ id, ...body }) =>
        api('POST /api/console/checkins/{id}/undo', { params: { id }, body }),
      onSettled,
    }),
    undoOfficeScan: useAction({
      send: ({ id, ...body }) =>
        api('POST /api/console/office-scans/{id}/undo', { params: { id }, body }),
      onSettled,
    }),
    correct: useAction({
      send: (body) => api('POST /api/console/office-scans', { body }),
      onSettled,
    }),
  };
}
