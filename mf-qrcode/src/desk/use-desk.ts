import { queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';
import { ApiError, api, errorMessage } from '@workation/shared/client';
import type { DeskCard } from '@workation/shared/contracts/checkins/replies';
import { useAction } from '@workation/shared/forms/use-action';
import { useRef, useState } from 'react';
import type { DeskScan } from './card/desk-scans';
import { type ScanMode, automaticScans } from './scanner/scan-modes';

export const DESK = 'desk';

export type Lookup = { code: string } | { id: number };

export interface Outcome {
  tone: 'success' | 'info' | 'danger';
  message: string;
}

export interface Desk {
  card: DeskCard | undefined;
  isLoading: boolean;
  isRecording: boolean;
  /** Of the last lookup or record. */
  outcome: Outcome | undefined;
  open(lookup: Lookup, mode?: ScanMode): void;
  record(scan: DeskScan): void;
  forgetOutcome(): void;
}

const cardQuery = (lookup: Lookup) =>
  queryOptions({
    queryKey: [DESK, 'card', lookup],
    queryFn: () =>
      'code' in lookup
        ? api('GET /api/console/desk/pass', { query: lookup })
        : api('GET /api/console/desk/bookings/{id}', { params: lookup }),
  });

/** The booking at the desk. It shows only once freshly read, never from an earlier scan. */
export function useDesk(): Desk {
  const client = useQueryClient();
  const [shown, setShown] = useState<Lookup>();
  const [outcome, setOutcome] = useState<Outcome>();
  const { data: card } = useQuery({
    ...cardQuery(shown ?? { id: 0 }),
    enabled: shown !== undefined,
    staleTime: Infinity,
  });
  const forgetOutcome = (): void => setOutcome(undefined);
  const refuse = (message: string): void => setOutcome({ tone: 'danger', message });
  const onError = (error: Error): void => refuse(errorMessage(error));

  const recording = useAction({
    send: ({ body }: DeskScan, { headers }) => api('POST /api/console/checkins', { body, headers }),
    // Told to try again, staff would scan again, which at an office door signs the guest out.
    retry: (failures, error) => failures === 0 && error instanceof ApiError && error.status === 0,
    onMutate: forgetOutcome,
    onSuccess: (reply, scan) => setOutcome(scan.outcome(reply)),
    onError,
    // After a failure too: another desk got there first, or only the reply was lost.
    onSettled: () => client.invalidateQueries({ queryKey: [DESK] }),
  });

  const turns = useRef(0);
  const opening = useAction({
    // A queue of guests is scanned faster than the network answers; each waits its turn.
    scope: { id: DESK },
    async send({ lookup, mode }: { lookup: Lookup; mode: ScanMode; turn: number }) {
      setShown(undefined);
      forgetOutcome();
      const scans = automaticScans(mode, await client.fetchQuery(cardQuery(lookup)));
      setShown(lookup);
      if (typeof scans === 'string') return refuse(scans);
      for (const scan of scans) await recording.mutateAsync(scan);
    },
    onError,
  });

  return {
    card,
    outcome,
    isLoading: opening.isPending && !shown,
    isRecording: recording.isPending,
    open: (lookup, mode = 'view') => opening.mutate({ lookup, mode, turn: turns.current++ }),
    record: recording.mutate,
    forgetOutcome,
  };
}
