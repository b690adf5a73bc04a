import { errorMessage } from '@workation/shared/client';
import type { InquirySubject } from '@workation/shared/contracts/support/inquiries';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { listAddress } from '@workation/shared/lists/list-address';
import type { ReactNode } from 'react';
import { InquiryForm } from './inquiry-form';
import { type QuestionValues, newDraftName, useFileInquiry } from './use-inquiries';

function wayBackFrom(subject: InquirySubject | undefined): string {
  if (!subject) return listAddress('/qna/list');
  return subject.bookingId
    ? `/mypage/booking/${subject.bookingId}`
    : `/packages/${subject.packageId}`;
}

export function NewInquiry({ subject }: { subject?: InquirySubject }): ReactNode {
  const dialogs = useDialogs();
  const navigate = useNavigate();
  const file = useFileInquiry(subject);

  async function submit(values: QuestionValues): Promise<boolean> {
    try {
      await file.mutateAsync(values);
    } catch (error) {
      await dialogs.alert(errorMessage(error));
      return false;
    }
    // The whole list, where no filter can hide the new inquiry.
    void navigate('/qna/list');
    void dialogs.alert(
      '1:1문의 등록이 완료되었습니다.',
      subject && '호스트가 답변하면 알려 드립니다.',
    );
    return true;
  }

  return (
    <InquiryForm
      draft={newDraftName(subject)}
      placeholder={subject ? undefined : '예약에 관한 문의라면 예약번호를 함께 적어 주세요.'}
      onSubmit={submit}
      onCancel={() => void navigate(wayBackFrom(subject))}
    />
  );
}
