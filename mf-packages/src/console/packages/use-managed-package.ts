import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { ManagedPackage } from '@workation/shared/contracts/catalog-console';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { type SaveOutcome, type SaveRequest, sendPackage } from './editor/send-package';

const keyOf = (id: number | string): string[] => ['managed-package', String(id)];

export function useManagedPackage(id: string): UseQueryResult<ManagedPackage> {
  return useQuery({
    queryKey: keyOf(id),
    queryFn: () => api('GET /api/console/packages/{id}', { params: { id } }),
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

export function useSetOnSale(id: number): Action<boolean, ManagedPackage> {
  const params = { id };
  return useAction({
    send: (isOnSale) =>
      isOnSale
        ? api('POST /api/console/packages/{id}/publish', { params })
        : api('POST /api/console/packages/{id}/retire', { params }),
    onSuccess: useRemember(),
  });
}

export function useDeleteDraft(id: number): Action {
  return useAction({
    send: () => api('DELETE /api/console/packages/{id}', { params: { id } }),
  });
}
