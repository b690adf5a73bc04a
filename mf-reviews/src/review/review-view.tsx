import type { Review } from '@workation/shared/contracts/reviews';
import type { Day } from '@workation/shared/rules/dates';
import { SCORE_LABELS } from '@workation/shared/rules/reviews';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';
import { Photos } from './photos';
import styles from './review.module.css';
import { Stars } from './stars';

const Dated = ({ day }: { day: Day }): ReactNode => (
  <time dateTime={day}>{day.replaceAll('-', '.')}</time>
);

export function ReviewView(props: {
  review: Review & { hiddenReason?: string | null };
}): ReactNode {
  const { rating, wifi, desk, authorName, writtenOn, isEdited, content, photos } = props.review;
  const { reply, hiddenReason } = props.review;
  return (
    <div className={styles.review}>
      {hiddenReason && (
        <Callout tone="warning">
          운영자가 숨겨 패키지에 보이지 않는 후기입니다. 사유: {hiddenReason}
        </Callout>
      )}
      <p className={styles.byline}>
        <Stars score={rating} />
        <b>{authorName}</b>
        <span>
          <Dated day={writtenOn} />
          {isEdited && ' · 수정됨'}
        </span>
        <span>
          {SCORE_LABELS.wifi} {wifi}점 · {SCORE_LABELS.desk} {desk}점
        </span>
      </p>
      <p className={styles.text}>{content}</p>
      <Photos photos={photos} />
      {reply && (
        <div className={styles.reply}>
          <p className={styles.byline}>
            <b>호스트 답글</b>
            <Dated day={reply.writtenOn} />
          </p>
          <p className={styles.text}>{reply.content}</p>
        </div>
      )}
    </div>
  );
}
