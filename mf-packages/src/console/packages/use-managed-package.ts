import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { ApiError, api, hasErrorCode } from '@workation/shared/client';
import type { ManagedPackage } from '@workation/shared/contracts/catalog-console';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { type PackageForm, toRequest } from './editor/package-form';

const keyOf = (id: number | string): string[] => ['managed-package', String(id)];

export function useManagedPackage(id: string): UseQueryResult<ManagedPackage> {
  return useQuery({
    queryKey: keyOf(id),
    queryFn: () => api('GET /api/console/packages/{id}', { params: { id } }),
    // An editor that opened on a cached copy would start out in conflict.
    gcTime: 0,
  });
}

export interface SaveOutcome {
  latest: ManagedPackage;
  /** Someone else saved first: nothing was written, and `latest` is theirs. */
  isConflict: boolean;
}

interface SaveRequest {
  form: PackageForm;
  version: number;
}

async function save(id: number | undefined, { form, version }: SaveRequest): Promise<SaveOutcome> {
  const content = toRequest(form);
  if (!id)
    return {
      latest: await api('POST /api/console/packages', { body: content }),
      isConflict: false,
    };
  const params = { id };
  try {
    return {
      latest: await api('PUT /api/console/packages/{id}', { params, body: { version, content } }),
      isConflict: false,
    };
  } catch (error) {
    // The form is the request's `content`, so its fields' names lack that step.
    if (error instanceof ApiError && typeof error.details.field === 'string')
      error.details.field = error.details.field.replace(/^content\./, '');
    if (!hasErrorCode(error, 'CATALOG-0001')) throw error;
    return { latest: await api('GET /api/console/packages/{id}', { params }), isConflict: true };
  }
}

function useRemember(): (latest: ManagedPackage) => void {
  const client = useQueryClient();
  return (latest) => {
    client.setQueryData(keyOf(latest.id), latest);
    // Lists, the calendar and the guest's pages all show some of a package.
    void client.invalidateQueries({ refetchType: 'none' });
  };
}

export function useSavePackage(id: number | undefined): Action<SaveRequest, SaveOutcome> {
  const remember = useRemember();
  return useAction({
    send: (request) => save(id, request),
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
