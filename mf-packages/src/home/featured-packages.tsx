import { PACKAGE_PAGE_SIZE } from '@workation/shared/rules/catalog';
import { Empty, ErrorState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { PackageCard } from '../list/package-card';
import styles from '../list/package-list.module.css';
import { usePackages } from '../list/use-packages';

/** The operator's picks, and after them the best rated. */
export function FeaturedPackages(): ReactNode {
  const { data, error, refetch } = usePackages({ sort: 'featured' });
  if (!data && !error) {
    return (
      <div role="status" aria-label="추천 패키지를 불러오는 중입니다" className={styles.grid}>
        {Array.from({ length: PACKAGE_PAGE_SIZE }, (_, index) => (
          <div key={index} className={styles.skeleton} />
        ))}
      </div>
    );
  }
  if (!data)
    return <ErrorState title="추천 패키지를 불러오지 못했습니다" error={error} onRetry={refetch} />;
  if (data.items.length === 0) return <Empty icon="bed" title="첫 패키지를 준비하고 있어요" />;

  return (
    <ul className={styles.grid}>
      {data.items.slice(0, PACKAGE_PAGE_SIZE).map((item) => (
        <li key={item.id}>
          <PackageCard item={item} urgent={false} />
        </li>
      ))}
    </ul>
  );
}
