import { useParams, useUser } from '@workation/shared/host';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { joinAnswer } from '../../inquiry/join-answer';
import { QuestionCard } from '../../inquiry/question-card';
import { PostText } from '../../post/post';
import { AnswerForm } from './answer-form';
import { useStaffInquiry } from './use-answer-queue';

export default function AnswerPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useStaffInquiry(id);
  const isOperator = useUser().user?.userRole === 'OPERATOR';
  return (
    <Page title="답변 작성" back={{ to: '/console/inquiries', label: '문의 목록' }} width="medium">
      <QueryState query={query} errorTitle="문의를 불러오지 못했습니다">
        {(inquiry) => (
          <>
            <QuestionCard
              inquiry={inquiry}
              author={[inquiry.memberName, inquiry.memberEmail].filter(Boolean).join(' · ')}
            />
            {inquiry.delYn === 'Y' ? (
              <Callout tone="warning">회원이 삭제한 문의라서 답변할 수 없습니다.</Callout>
            ) : inquiry.answeredBy === '운영자' && !isOperator ? (
              <Card title="운영자의 답변">
                <PostText>{joinAnswer(inquiry)}</PostText>
              </Card>
            ) : (
              <AnswerForm key={inquiry.id} inquiry={inquiry} />
            )}
          </>
        )}
      </QueryState>
    </Page>
  );
}
