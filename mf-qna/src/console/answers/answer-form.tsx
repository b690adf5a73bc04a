import { errorMessage } from '@workation/shared/client';
import type { StaffInquiry } from '@workation/shared/contracts/support/answers';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { GREETING_MAX_LENGTH, INQUIRY_MAX_LENGTH } from '@workation/shared/rules/support';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import { PostActions, PostText } from '../../board/post';
import { CheckedForm } from '../../drafts/checked-form';
import { TextField, bindText } from '../../drafts/fields';
import { textProblem } from '../../drafts/text-problem';
import { useDraft } from '../../drafts/use-draft';
import { joinAnswer } from '../../inquiry/join-answer';
import { useSaveAnswer } from './use-answer-queue';

function startingValues(inquiry: StaffInquiry) {
  const { memberName, opening, answerContent, closing } = inquiry;
  if (answerContent) return { opening: opening ?? '', answerContent, closing: closing ?? '' };
  return {
    opening: `안녕하세요, ${memberName} 님. 문의해 주셔서 감사합니다.`,
    answerContent: '',
    closing: '더 궁금한 점이 있으면 언제든 문의해 주세요.',
  };
}

export function AnswerForm({ inquiry }: { inquiry: StaffInquiry }): ReactNode {
  const dialogs = useDialogs();
  const navigate = useNavigate();
  const save = useSaveAnswer(inquiry.id);
  const draft = useDraft(`answer-${inquiry.id}`, startingValues(inquiry));
  const { opening, answerContent, closing } = draft.values;
  const sent = joinAnswer(inquiry);
  const problems = {
    opening: textProblem(opening, GREETING_MAX_LENGTH),
    answerContent: textProblem(answerContent, INQUIRY_MAX_LENGTH, '답변 내용을 입력해 주세요.'),
    closing: textProblem(closing, GREETING_MAX_LENGTH),
  };

  async function submit(): Promise<void> {
    try {
      await save.mutateAsync({ ...draft.values, version: inquiry.version });
    } catch (error) {
      return dialogs.alert(errorMessage(error));
    }
    draft.discard();
    dialogs.toast('답변을 저장하고 회원에게 알렸습니다.');
    void navigate('/console/inquiries');
  }

  return (
    <>
      {sent && (
        <Card title="회원이 보고 있는 답변">
          <PostText>{sent}</PostText>
        </Card>
      )}
      <Card title={sent ? '답변 고치기' : '답변 쓰기'}>
        <CheckedForm problems={problems} onSubmit={submit}>
          {({ errorOf, busy }) => {
            const bind = bindText(draft, errorOf);
            return (
              <>
                <TextField {...bind('opening')} label="첫인사" rows={2} />
                <TextField
                  {...bind('answerContent')}
                  label="답변 내용"
                  required
                  rows={8}
                  limit={INQUIRY_MAX_LENGTH}
                />
                <TextField {...bind('closing')} label="끝인사" rows={2} />
                <PostActions>
                  <Button type="submit" busy={busy}>
                    {sent ? '답변 수정' : '답변 등록'}
                  </Button>
                </PostActions>
              </>
            );
          }}
        </CheckedForm>
      </Card>
    </>
  );
}
