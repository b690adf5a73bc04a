import type { UseQueryResult } from '@tanstack/react-query';
import { hasErrorCode } from '@workation/shared/client';
import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Empty, ErrorState, Loading } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import styles from './detail-view.module.css';

const NOT_FOUND = {
  title: '패키지를 찾을 수 없습니다.',
  description: '판매가 끝났거나 주소가 바뀌었을 수 있습니다.',
};

interface PackageStateProps {
  query: UseQueryResult<PackageDetail>;
  /** Shown instead of the spinner. */
  skeleton?: ReactNode;
  whenGone?: typeof NOT_FOUND;
  children(detail: PackageDetail): ReactNode;
}

/** A whole page about one package: the spinner, its absence, an error, or the page itself. */
export function PackageState(props: PackageStateProps): ReactNode {
  const { query, skeleton, whenGone = NOT_FOUND, children } = props;
  const { data, error, refetch } = query;
  const isGone = hasErrorCode(error, 'PACKAGE-0001', 'COMMON-0002');
  if (data && !isGone) return children(data);
  if (skeleton && !error) return skeleton;

  return (
    <div className={styles.waiting}>
      {isGone ? (
        <Empty as="h1" icon="search" {...whenGone}>
          <LinkButton to="/packages">다른 패키지 보기</LinkButton>
        </Empty>
      ) : error ? (
        <ErrorState as="h1" title="패키지를 불러오지 못했습니다" error={error} onRetry={refetch} />
      ) : (
        <Loading />
      )}
    </div>
  );
}
