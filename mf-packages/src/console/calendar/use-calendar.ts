import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type RequestOf, api, errorMessage } from '@workation/shared/client';
import type { HostCalendar } from '@workation/shared/contracts/bookings/calendar';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import type { Day } from '@workation/shared/rules/dates';

export const DAYS_SHOWN = 14;

const CALENDAR = 'host-calendar';
/** It stays open beside the telephone, while guests go on booking. */
const REFRESH_MS = 30_000;

export type NewBlock = RequestOf<'POST /api/console/blocks'>['body'];

export function useCalendar(id: string, from: Day): UseQueryResult<HostCalendar> {
  return useQuery({
    queryKey: [CALENDAR, id, from],
    queryFn: () =>
      api('GET /api/console/packages/{id}/calendar', {
        params: { id },
        query: { from, days: DAYS_SHOWN },
      }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
    refetchOnWindowFocus: true,
  });
}

/** A refusal too means that the calendar is out of date. */
function useRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: [CALENDAR] });
}

export function useBlockRooms(draft: string): Action<NewBlock> {
  return useAction({
    send: (body, { headers }) => api('POST /api/console/blocks', { body, headers }),
    draft,
    onSettled: useRefresh(),
  });
}

export function useReleaseBlock(): Action<number> {
  const { toast } = useDialogs();
  return useAction({
    send: (id, { headers }) => api('DELETE /api/console/blocks/{id}', { params: { id }, headers }),
    onError: (error) => toast(errorMessage(error), 'error'),
    onSettled: useRefresh(),
  });
}
