import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { ManagedPackage } from '@workation/shared/contracts/catalog-console';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { type SaveOutcome, type SaveRequest, sendPackage } from './editor/send-package';

const keyOf = (id: number | string): string[] => ['managed-package', String(id)];

const readPackage = (id: number | string): Promise<ManagedPackage> =>
  api('GET /api/console/packages/{id}', { params: { id } });

export function useManagedPackage(id: string): UseQueryResult<ManagedPackage> {
  return useQuery({
    queryKey: keyOf(id),
    queryFn: () => readPackage(id),
    // An editor that opened on a cached copy would start out in conflict.
    gcTime: 0,
  });
}

function useRemember(): (latest: ManagedPackage) => void {
  const client = useQueryClient();
  return (latest) => {
    client.setQueryData(keyOf(latest.id), latest);
    // Lists, the calendar and the guest's pages all show some of a package.
    void client.invalidateQueries({ refetchType: 'none' });
  };
}

export function useSavePackage(draft: string): Action<SaveRequest, SaveOutcome> {
  const remember = useRemember();
  return useAction({
    draft,
    send: (request, { headers }) => sendPackage(request, headers['idempotency-key']),
    onSuccess: ({ latest }) => remember(latest),
  });
}

export function useReloadPackage(): (id: number) => Promise<ManagedPackage> {
  const remember = useRemember();
  return async (id) => {
    const latest = await readPackage(id);
    remember(latest);
    return latest;
  };
}

/** `version` is that of the content on screen. */
export function useSetOnSale(
  id: number,
): Action<{ isOnSale: boolean; version?: number }, ManagedPackage> {
  const params = { id };
  return useAction({
    send: ({ isOnSale, version }, { headers }) =>
      isOnSale
        ? api('POST /api/console/packages/{id}/publish', { params, query: { version }, headers })
        : api('POST /api/console/packages/{id}/retire', { params, headers }),
    onSuccess: useRemember(),
  });
}

export function useDeleteDraft(id: number): Action<{ version: number }> {
  return useAction({
    send: (query, { headers }) =>
      api('DELETE /api/console/packages/{id}', { params: { id }, query, headers }),
  });
}
