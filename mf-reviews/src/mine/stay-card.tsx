import { errorMessage } from '@workation/shared/client';
import type { ManagedReview } from '@workation/shared/contracts/reviews';
import type { SlotProps } from '@workation/shared/slots/props';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';
import { Stars } from '../review/stars';
import { useReviewDialog } from '../write/use-review-dialog';
import styles from './mine.module.css';
import { useStayReview } from './use-my-reviews';

function Summary({ review }: { review: ManagedReview }): ReactNode {
  return (
    <>
      <p className={styles.excerpt}>
        <Stars score={review.rating} />
        <span>{review.content}</span>
      </p>
      <div className={styles.row}>
        <LinkButton to="/mypage/reviews" variant="secondary">
          내 후기 보기
        </LinkButton>
        {review.hiddenReason ? (
          <Badge tone="warning">운영자가 숨김</Badge>
        ) : (
          review.reply && <Badge tone="brand">호스트 답글</Badge>
        )}
      </div>
    </>
  );
}

/** Every state fits the height that the slot keeps, so the cards below stay where they are. */
export default function StayCard({ bookingId }: SlotProps['mf-account.after-stay']): ReactNode {
  const { data, error, refetch } = useStayReview(bookingId);
  const { open, dialog } = useReviewDialog();

  function body(): ReactNode {
    if (data?.review) return <Summary review={data.review} />;
    if (data?.whyNot) return <p className={styles.muted}>{data.whyNot}</p>;
    if (data) {
      return (
        <>
          <p>일하기에 어떠셨나요?</p>
          <Button onClick={() => open(data.stay)}>후기 쓰기</Button>
        </>
      );
    }
    if (!error) return <p className={styles.muted}>불러오는 중입니다</p>;
    return (
      <>
        <p role="alert">{errorMessage(error)}</p>
        <Button variant="secondary" onClick={() => refetch()}>
          다시 시도
        </Button>
      </>
    );
  }

  return (
    <Card title="후기" className={styles.stay}>
      {body()}
      {dialog}
    </Card>
  );
}
