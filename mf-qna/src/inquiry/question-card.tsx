import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
import { formatInstant } from '@workation/shared/rules/dates';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import { SubjectLine } from '../ask-host/subject-line';
import { PostMeta, PostText } from '../post/post';
import { AnswerStatus, statusOf } from './answer-status';
import { AttachmentList } from './attachment-list';
import styles from './inquiry.module.css';

export function QuestionCard({
  inquiry,
  author,
}: {
  inquiry: Inquiry;
  /** Given on staff pages. */
  author?: string;
}): ReactNode {
  return (
    <Card title={inquiry.questionTitle} actions={<AnswerStatus status={statusOf(inquiry)} />}>
      <PostMeta>
        <span>{inquiry.categoryName}</span>
        {author && <span>{author}</span>}
        <time dateTime={inquiry.createdAt}>{formatInstant(inquiry.createdAt)}</time>
      </PostMeta>
      {inquiry.subject && (
        <p className={styles.note}>
          호스트에게 보낸 문의:{' '}
          <SubjectLine subject={inquiry.subject} isForStaff={author !== undefined} />
        </p>
      )}
      <div className={styles.question}>
        <PostText>{inquiry.questionContent}</PostText>
      </div>
      <AttachmentList files={inquiry.filesUrl} />
    </Card>
  );
}
