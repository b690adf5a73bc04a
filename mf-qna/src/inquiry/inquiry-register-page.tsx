import { errorMessage } from '@workation/shared/client';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { listAddress } from '@workation/shared/lists/list-address';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { InquiryForm } from './inquiry-form';
import { type QuestionValues, useInquiryChanges } from './use-inquiries';

export default function InquiryRegisterPage(): ReactNode {
  const dialogs = useDialogs();
  const navigate = useNavigate();
  const { file } = useInquiryChanges();

  async function submit(values: QuestionValues): Promise<boolean> {
    try {
      await file.mutateAsync(values);
    } catch (error) {
      await dialogs.alert(errorMessage(error));
      return false;
    }
    // The whole list, where no filter can hide the new inquiry.
    void navigate('/qna/list');
    void dialogs.alert('1:1문의 등록이 완료되었습니다.');
    return true;
  }

  return (
    <Page title="1:1 문의 작성" description="문의 내용은 본인과 운영자만 볼 수 있습니다.">
      <InquiryForm onSubmit={submit} onCancel={() => void navigate(listAddress('/qna/list'))} />
    </Page>
  );
}
