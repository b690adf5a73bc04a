import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { listAddress } from '@workation/shared/lists/list-address';
import { formatInstant } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';
import { PostMeta, PostText } from '../post/post';
import styles from './inquiry.module.css';
import { joinAnswer } from './join-answer';
import { ANSWERED_MESSAGE } from './messages';
import { QuestionCard } from './question-card';
import { UnsentEdit } from './unsent-edit';
import { useFailureAlert } from './use-failure-alert';
import { useInquiryChanges } from './use-inquiries';

export function InquiryView({ inquiry, onEdit }: { inquiry: Inquiry; onEdit(): void }): ReactNode {
  const dialogs = useDialogs();
  const navigate = useNavigate();
  const changes = useInquiryChanges();
  const alertFailure = useFailureAlert();
  const { answeredAt } = inquiry;
  const answer = joinAnswer(inquiry);
  const isAnswered = inquiry.answerStatus === 'Y';

  async function remove(): Promise<void> {
    if (!(await dialogs.confirm('정말 해당 문의를 삭제하시겠습니까?', { danger: true }))) return;
    try {
      await changes.remove.mutateAsync(inquiry.id);
      dialogs.toast('문의를 삭제했습니다.');
      void navigate(listAddress('/qna/list'), { replace: true });
    } catch (error) {
      await alertFailure('1:1문의 삭제에 실패했습니다. 다시 시도해주세요.', error);
    }
  }

  return (
    <>
      <QuestionCard inquiry={inquiry} />
      {answer && (
        <Card
          title={inquiry.subject && inquiry.answeredBy ? `${inquiry.answeredBy}의 답변` : '답변'}
          className={styles.answer}
          actions={answeredAt && <PostMeta>{formatInstant(answeredAt)}</PostMeta>}
        >
          <PostText>{answer}</PostText>
        </Card>
      )}
      {isAnswered && <p className={styles.note}>{ANSWERED_MESSAGE}</p>}
      {isAnswered && <UnsentEdit id={inquiry.id} />}
      <div className={styles.actions}>
        <LinkButton to={listAddress('/qna/list')} variant="secondary" className={styles.toList}>
          목록
        </LinkButton>
        <Button variant="secondary" disabled={isAnswered} onClick={() => void remove()}>
          삭제
        </Button>
        <Button disabled={isAnswered} onClick={onEdit}>
          수정
        </Button>
      </div>
    </>
  );
}
