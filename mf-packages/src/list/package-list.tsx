import { errorMessage } from '@workation/shared/client';
import { PACKAGE_PAGE_SIZE } from '@workation/shared/rules/catalog';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Icon } from '@workation/shared/ui/icon';
import { ErrorState } from '@workation/shared/ui/states';
import { type ReactNode, useEffect, useRef } from 'react';
import { type CardContext, PackageCard } from './package-card';
import styles from './package-list.module.css';
import type { PackagesQuery } from './use-packages';
import { useScrollReturn } from './use-scroll-return';

interface PackageListProps extends CardContext {
  query: PackagesQuery;
  whenEmpty: ReactNode;
}

function Skeleton(): ReactNode {
  return (
    <div role="status" className={styles.grid}>
      <span className="visually-hidden">패키지를 불러오는 중입니다</span>
      {Array.from({ length: PACKAGE_PAGE_SIZE }, (_, index) => (
        <div key={index} className={styles.skeleton} />
      ))}
    </div>
  );
}

export function PackageList({ query, whenEmpty, ...context }: PackageListProps): ReactNode {
  const { error, isRestoring } = query;
  const items = query.data?.items;
  useScrollReturn(items !== undefined && !isRestoring);
  const list = useRef<HTMLUListElement>(null);

  // After 더보기, the keyboard carries on from the first new card.
  const firstNew = useRef<number>(undefined);
  useEffect(() => {
    const card = list.current?.children[firstNew.current ?? -1];
    card?.querySelector('a')?.focus({ preventScroll: true });
    firstNew.current = undefined;
  }, [items]);

  if (!items && !error) return <Skeleton />;
  if (!items) {
    return (
      <ErrorState title="패키지를 불러오지 못했습니다" error={error} onRetry={query.refetch} />
    );
  }
  if (items.length === 0) return whenEmpty;

  return (
    <>
      <ul ref={list} className={styles.grid}>
        {items.map((item, index) => (
          <li key={item.id}>
            <PackageCard {...context} item={item} urgent={index === 0} />
          </li>
        ))}
      </ul>
      <div className={styles.more}>
        {query.isFetchNextPageError && <Callout tone="danger">{errorMessage(error)}</Callout>}
        {query.hasNextPage && (
          <Button
            variant="secondary"
            size="large"
            busy={query.isFetchingNextPage}
            onClick={() => {
              firstNew.current = items.length;
              void query.fetchNextPage();
            }}
          >
            더보기
            <Icon name="down" size={18} />
          </Button>
        )}
      </div>
    </>
  );
}
