import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import type { MonthStock, StockChanged } from '@workation/shared/contracts/catalog-console';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import type { Month } from '@workation/shared/rules/months';

export type Change = RequestOf<'PUT /api/console/options/{id}/stock'>['body'];

export function useMonthStock(id: string, month: Month): UseQueryResult<MonthStock> {
  return useQuery({
    queryKey: ['month-stock', id, month],
    queryFn: () =>
      api('GET /api/console/packages/{id}/stock', { params: { id }, query: { month } }),
    placeholderData: keepPreviousData,
  });
}

export function useSetStock(id: number): Action<Change, StockChanged> {
  const client = useQueryClient();
  return useAction({
    send: (body, { headers }) =>
      api('PUT /api/console/options/{id}/stock', { params: { id }, body, headers }),
    // A refusal too means that the calendar is out of date.
    onSettled: () => client.invalidateQueries({ queryKey: ['month-stock'] }),
  });
}
