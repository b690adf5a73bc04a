import { usePageTitle, useParams } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { DetailSkeleton } from './detail-skeleton';
import { DetailView } from './detail-view';
import { PackageState } from './package-state';
import { usePackage } from './use-package';

export default function DetailPage(): ReactNode {
  const { packageId = '' } = useParams();
  const query = usePackage(packageId);
  usePageTitle(query.data?.name);
  return (
    <PackageState query={query} skeleton={<DetailSkeleton />}>
      {(detail) => <DetailView key={detail.id} detail={detail} />}
    </PackageState>
  );
}
