import type { ManagedReview, StayToReview } from '@workation/shared/contracts/reviews';
import { Link } from '@workation/shared/host';
import { formatStay } from '@workation/shared/rules/format-stay';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { ReviewView } from '../review/review-view';
import { useReviewDialog } from '../write/use-review-dialog';
import styles from './mine.module.css';
import { useDeleteReview, useMyReviews } from './use-my-reviews';

function Waiting(props: { stays: StayToReview[]; onWrite(stay: StayToReview): void }): ReactNode {
  return (
    <Card title="후기를 기다리는 숙박">
      <ul className={styles.waiting}>
        {props.stays.map((stay) => (
          <li key={stay.bookingId} className={styles.row}>
            <p>
              <b>{stay.packageName}</b>
              <span className={styles.muted}>{formatStay(stay)}</span>
            </p>
            <Button onClick={() => props.onWrite(stay)}>후기 쓰기</Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Written({ review, onEdit }: { review: ManagedReview; onEdit(): void }): ReactNode {
  const remove = useDeleteReview(review.id);
  return (
    <Card
      title={
        <Link className={styles.name} to={`/packages/${review.packageId}#reviews`}>
          {review.packageName}
        </Link>
      }
    >
      <ReviewView review={review} />
      <div className={styles.actions}>
        {!review.reply && !review.hiddenReason && (
          <Button variant="secondary" size="small" onClick={onEdit}>
            수정
          </Button>
        )}
        <Button
          variant="secondary"
          size="small"
          busy={remove.isPending}
          onClick={() => remove.mutate()}
        >
          삭제
        </Button>
      </div>
    </Card>
  );
}

export default function MyReviewsPage(): ReactNode {
  const { open, dialog } = useReviewDialog();
  return (
    <Page title="내 후기">
      <QueryState query={useMyReviews()} errorTitle="후기를 불러오지 못했습니다">
        {({ waiting, written }) => (
          <>
            {waiting.length > 0 && <Waiting stays={waiting} onWrite={open} />}
            {written.map((review) => (
              <Written key={review.id} review={review} onEdit={() => open(review)} />
            ))}
            {waiting.length + written.length === 0 && (
              <Empty
                title="아직 쓴 후기가 없습니다"
                description="체크아웃 다음 날부터 후기를 쓸 수 있습니다."
              >
                <LinkButton to="/packages">패키지 둘러보기</LinkButton>
              </Empty>
            )}
          </>
        )}
      </QueryState>
      {dialog}
    </Page>
  );
}
