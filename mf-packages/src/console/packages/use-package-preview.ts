import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';

export function usePackagePreview(id: string): UseQueryResult<PackageDetail> {
  return useQuery({
    queryKey: ['package-preview', id],
    queryFn: () => api('GET /api/console/packages/{id}/preview', { params: { id } }),
    gcTime: 0,
  });
}
