import type { ManagedReview } from '@workation/shared/contracts/reviews';
import { Link, useUser } from '@workation/shared/host';
import { EVERYTHING, Filters, SearchFilter, SelectFilter } from '@workation/shared/lists/filters';
import { PagedTable } from '@workation/shared/lists/paged-table';
import { RowOutcome } from '@workation/shared/lists/row-outcome';
import { useHeldRows } from '@workation/shared/lists/use-held-rows';
import { useListParams } from '@workation/shared/lists/use-list-params';
import { Button } from '@workation/shared/ui/button';
import { Page } from '@workation/shared/ui/page';
import { type ReactNode, useState } from 'react';
import { ReviewView } from '../review/review-view';
import styles from './console.module.css';
import { DecisionDialog } from './decision-dialog';
import { PAGE_SIZE, type Verb, useConsoleReviews, useDecide } from './use-console-reviews';

const STATES = [
  EVERYTHING,
  { value: 'unanswered', label: '답글 대기' },
  { value: 'hidden', label: '숨김' },
];

const VERBS: Record<Verb, { button: string; done: string }> = {
  reply: { button: '답글 쓰기', done: '답글 완료' },
  hide: { button: '숨기기', done: '숨김 완료' },
  show: { button: '다시 공개', done: '공개 완료' },
};

function verbsFor({ hiddenReason, reply }: ManagedReview, isOperator: boolean): Verb[] {
  if (hiddenReason) return isOperator ? ['show'] : [];
  const verbs: Verb[] = reply ? [] : ['reply'];
  return isOperator ? [...verbs, 'hide'] : verbs;
}

export default function ReviewsPage(): ReactNode {
  const isOperator = useUser().user?.userRole === 'OPERATOR';
  const list = useListParams({ state: '', q: '' });
  const { state, q } = list.filters;
  const query = useConsoleReviews(list.filters, list.page);
  const held = useHeldRows(query.data?.content);
  const decide = useDecide();
  const [asked, setAsked] = useState<{ verb: Verb; review: ManagedReview }>();

  const about = (review: ManagedReview): ReactNode => (
    <div className={styles.about}>
      <p>
        <Link to={`/packages/${review.packageId}#reviews`}>{review.packageName}</Link> · 후기{' '}
        {review.id}
      </p>
      <ReviewView review={review} />
    </div>
  );

  function actions(review: ManagedReview): ReactNode {
    const outcome = held.outcomeOf(review);
    if (outcome) return <RowOutcome {...outcome} />;
    return (
      <div className={styles.actions}>
        {verbsFor(review, isOperator).map((verb) => (
          <Button
            key={verb}
            variant="secondary"
            size="small"
            onClick={() => setAsked({ verb, review })}
          >
            {VERBS[verb].button}
          </Button>
        ))}
      </div>
    );
  }

  return (
    <Page
      title="후기 관리"
      description={
        isOperator
          ? '광고, 욕설이나 개인정보가 담긴 후기는 사유를 적고 숨길 수 있습니다.'
          : '답글은 한 번 달 수 있습니다. 광고, 욕설이나 개인정보가 담긴 후기는 1:1 문의로 알려 주세요.'
      }
    >
      <Filters>
        <SelectFilter
          label="상태"
          value={state}
          options={STATES}
          onChange={(chosen) => list.filterBy({ state: chosen })}
        />
        <SearchFilter
          label="검색어"
          placeholder="패키지 이름이나 후기 내용"
          maxLength={100}
          value={q}
          onChange={(typed) => list.filterBy({ q: typed })}
        />
      </Filters>
      <PagedTable
        {...{ query, list, held }}
        label="후기"
        size={PAGE_SIZE}
        errorTitle="후기를 불러오지 못했습니다"
        empty={state || q ? '조건에 맞는 후기가 없습니다' : '아직 후기가 없습니다'}
        columns={[
          { title: '후기', main: true, cell: about },
          { title: '처리', unlabelled: true, cell: actions },
        ]}
      />
      {asked && (
        <DecisionDialog
          {...asked}
          send={(text, version) =>
            held.handle(asked.review, async () => ({
              row: await decide.mutateAsync({
                verb: asked.verb,
                id: asked.review.id,
                text,
                version,
              }),
              label: VERBS[asked.verb].done,
            }))
          }
          onClose={() => setAsked(undefined)}
        />
      )}
    </Page>
  );
}
