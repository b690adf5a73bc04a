import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';

export function packageKey(packageId: number | string): string[] {
  return ['package', String(packageId)];
}

export function usePackage(packageId: number | string): UseQueryResult<PackageDetail> {
  return useQuery({
    queryKey: packageKey(packageId),
    queryFn: () => api('GET /api/package/{packageId}', { params: { packageId } }),
  });
}
