import type { StaffInquiry } from '@workation/shared/contracts/support/answers';
import { Form, FormActions, FormItem, SubmitButton } from '@workation/shared/forms/form';
import { atMost, required } from '@workation/shared/forms/rules';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { listAddress } from '@workation/shared/lists/list-address';
import { GREETING_MAX_LENGTH, INQUIRY_MAX_LENGTH } from '@workation/shared/rules/support';
import { Card } from '@workation/shared/ui/card';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { joinAnswer } from '../../inquiry/join-answer';
import { PostText } from '../../post/post';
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
  const sent = joinAnswer(inquiry);

  return (
    <>
      {sent && (
        <Card title="회원이 보고 있는 답변">
          <PostText>{sent}</PostText>
        </Card>
      )}
      <Card title={sent ? '답변 고치기' : '답변 쓰기'}>
        <Form
          label="답변 양식"
          draft={`answer-${inquiry.id}`}
          ignoreEnter
          version={inquiry.version}
          initialValues={startingValues(inquiry)}
          onSubmit={async (values, { version }) => {
            await save.mutateAsync({ ...values, version });
            dialogs.toast('답변을 저장하고 회원에게 알렸습니다.');
            void navigate(listAddress('/console/inquiries'));
          }}
        >
          <FormItem name="opening" label="첫인사" rules={[atMost(GREETING_MAX_LENGTH)]}>
            <Input.TextArea rows={2} />
          </FormItem>
          <FormItem
            name="answerContent"
            label="답변 내용"
            rules={[required('답변 내용을 입력해 주세요.'), atMost(INQUIRY_MAX_LENGTH)]}
          >
            <Input.TextArea rows={8} count={{ show: true, max: INQUIRY_MAX_LENGTH }} />
          </FormItem>
          <FormItem name="closing" label="끝인사" rules={[atMost(GREETING_MAX_LENGTH)]}>
            <Input.TextArea rows={2} />
          </FormItem>
          <FormActions>
            <SubmitButton>{sent ? '답변 수정' : '답변 등록'}</SubmitButton>
          </FormActions>
        </Form>
      </Card>
    </>
  );
}
