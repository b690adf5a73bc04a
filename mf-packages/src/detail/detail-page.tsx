import { useParams } from '@workation/shared/host';
import { usePageFacts } from '@workation/shared/remote/page-facts';
import type { ReactNode } from 'react';
import { DetailSkeleton } from './detail-skeleton';
import { DetailView } from './detail-view';
import { PackageState } from './package-state';
import { pageFactsOf } from './page-facts';
import { usePackage } from './use-package';

export default function DetailPage(): ReactNode {
  const { packageId = '' } = useParams();
  const query = usePackage(packageId);
  usePageFacts(query.data && pageFactsOf(query.data));
  return (
    <PackageState query={query} skeleton={<DetailSkeleton />}>
      {(detail) => <DetailView key={detail.id} detail={detail} />}
    </PackageState>
  );
}
