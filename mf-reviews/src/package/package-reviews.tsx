import { errorMessage } from '@workation/shared/client';
import type { ReviewSort } from '@workation/shared/contracts/reviews';
import { useLocation } from '@workation/shared/host';
import type { SlotProps } from '@workation/shared/slots/props';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { inputClass } from '@workation/shared/ui/field';
import { QueryState } from '@workation/shared/ui/states';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ReviewView } from '../review/review-view';
import { Averages } from './averages';
import styles from './package.module.css';
import { type ReviewPage, usePackageReviews } from './use-package-reviews';

const ANCHOR = 'reviews';
const SORTS: Record<ReviewSort, string> = {
  recent: '최신순',
  high: '높은 평점순',
  low: '낮은 평점순',
};

function Reviews({ pages }: { pages: ReviewPage[] }): ReactNode {
  const averages = pages[0]?.averages;
  if (!averages) {
    return (
      <p className={styles.note}>아직 후기가 없습니다. 이용을 마치면 첫 후기를 남겨 주세요.</p>
    );
  }
  // A review written meanwhile pushes one that is shown onto the next page.
  const reviews = new Map(pages.flatMap(({ content }) => content).map((one) => [one.id, one]));
  return (
    <>
      <Averages averages={averages} />
      <p className={styles.note}>
        이용을 마친 예약자만 후기를 쓸 수 있고, 호스트는 지울 수 없습니다.
      </p>
      <ul className={styles.list}>
        {[...reviews.values()].map((review) => (
          <li key={review.id}>
            <ReviewView review={review} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Section({ packageId }: { packageId: number }): ReactNode {
  const [sort, setSort] = useState<ReviewSort>('recent');
  const query = usePackageReviews(packageId, sort);
  const count = query.data?.pages[0]?.totalElements ?? 0;

  // The browser looked for the anchor before this section was there.
  const section = useRef<HTMLDivElement>(null);
  const isWanted = useLocation().hash === `#${ANCHOR}` && !query.isPending;
  useEffect(() => {
    if (isWanted) section.current?.scrollIntoView();
  }, [isWanted]);

  const sorter = count > 1 && (
    <span>
      <select
        className={inputClass}
        aria-label="후기 정렬"
        value={sort}
        onChange={({ target }) => setSort(target.value as ReviewSort)}
      >
        {Object.entries(SORTS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </span>
  );
  return (
    <div id={ANCHOR} ref={section}>
      <Card title={count > 0 ? `후기 ${count.toLocaleString('ko-KR')}개` : '후기'} actions={sorter}>
        <QueryState query={query} errorTitle="후기를 불러오지 못했습니다">
          {({ pages }) => <Reviews pages={pages} />}
        </QueryState>
        {query.isFetchNextPageError && <Callout tone="danger">{errorMessage(query.error)}</Callout>}
        {query.hasNextPage && (
          <Button variant="secondary" busy={query.isFetching} onClick={() => query.fetchNextPage()}>
            후기 더 보기
          </Button>
        )}
      </Card>
    </div>
  );
}

export default function PackageReviews({ packageId }: SlotProps['mf-packages.detail']): ReactNode {
  return <Section key={packageId} packageId={packageId} />;
}
