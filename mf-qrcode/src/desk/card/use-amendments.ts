import { useQueryClient } from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { DESK, type Desk } from '../use-desk';

type MissedScan = RequestOf<'POST /api/console/office-scans'>['body'];
type MissedVisit = RequestOf<'POST /api/console/office-visits'>['body'];
type MissedRecord = RequestOf<'POST /api/console/desk/bookings/{id}/records'>['body'];

export type Undo = Action<{ id: number; reason: string }>;

interface Amendments {
  undoCheckin: Undo;
  undoOfficeScan: Undo;
  supplyScan: Action<MissedScan>;
  supplyVisit: Action<MissedVisit>;
  supplyRecord: Action<MissedRecord & { bookingId: number }>;
}

export function useAmendments(desk: Desk): Amendments {
  const client = useQueryClient();
  const amending = {
    // Whether or not a reply comes, what the desk was last told may no longer be so.
    onMutate: desk.forgetOutcome,
    onSettled: () => client.invalidateQueries({ queryKey: [DESK] }),
  };
  return {
    undoCheckin: useAction({
      ...amending,
      send: ({ id, ...body }, { headers }) =>
        api('POST /api/console/checkins/{id}/undo', { params: { id }, body, headers }),
    }),
    undoOfficeScan: useAction({
      ...amending,
      send: ({ id, ...body }, { headers }) =>
        api('POST /api/console/office-scans/{id}/undo', { params: { id }, body, headers }),
    }),
    supplyScan: useAction({
      ...amending,
      send: (body, { headers }) => api('POST /api/console/office-scans', { body, headers }),
    }),
    supplyVisit: useAction({
      ...amending,
      send: (body, { headers }) => api('POST /api/console/office-visits', { body, headers }),
    }),
    supplyRecord: useAction({
      ...amending,
      send: ({ bookingId: id, ...body }, { headers }) =>
        api('POST /api/console/desk/bookings/{id}/records', { params: { id }, body, headers }),
    }),
  };
}
