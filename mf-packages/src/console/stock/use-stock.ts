import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import type { MonthStock, StockChanged } from '@workation/shared/contracts/catalog-console';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import type { Month } from '@workation/shared/rules/months';

export type Change = RequestOf<'PUT /api/console/options/{id}/stock'>['body'];

export type Room = MonthStock['rooms'][number];

type RateChange = RequestOf<'PUT /api/console/options/{id}/rates'>['body'];
type WeekendPrice = RequestOf<'PUT /api/console/options/{id}/weekend-price'>['body'];

export function useMonthStock(id: string, month: Month): UseQueryResult<MonthStock> {
  return useQuery({
    queryKey: ['month-stock', id, month],
    queryFn: () =>
      api('GET /api/console/packages/{id}/stock', { params: { id }, query: { month } }),
    placeholderData: keepPreviousData,
  });
}

/** A refusal too means that the calendar is out of date. */
function useRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: ['month-stock'] });
}

export function useSetStock(id: number): Action<Change, StockChanged> {
  return useAction({
    send: (body, { headers }) =>
      api('PUT /api/console/options/{id}/stock', { params: { id }, body, headers }),
    onSettled: useRefresh(),
  });
}

export function useSetRates(id: number): Action<RateChange, { nights: number }> {
  return useAction({
    send: (body, { headers }) =>
      api('PUT /api/console/options/{id}/rates', { params: { id }, body, headers }),
    onSettled: useRefresh(),
  });
}

export function useSetWeekendPrice(id: number): Action<WeekendPrice, { message: string }> {
  const { toast } = useDialogs();
  return useAction({
    send: (body, { headers }) =>
      api('PUT /api/console/options/{id}/weekend-price', { params: { id }, body, headers }),
    onSuccess: ({ message }) => toast(message),
    onSettled: useRefresh(),
  });
}
