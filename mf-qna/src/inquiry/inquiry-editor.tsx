import { hasErrorCode } from '@workation/shared/client';
import type { Attachment, Inquiry } from '@workation/shared/contracts/support/inquiries';
import { useDialogs } from '@workation/shared/host';
import { AntdScope } from '@workation/shared/ui/antd-scope';
import type { ReactNode } from 'react';
import { AttachmentList } from './attachment-list';
import { InquiryForm } from './inquiry-form';
import { useFailureAlert } from './use-failure-alert';
import { type QuestionValues, draftNameOf, useInquiryChanges } from './use-inquiries';

interface InquiryEditorProps {
  inquiry: Inquiry;
  onClose(): void;
}

export default function InquiryEditor({ inquiry, onClose }: InquiryEditorProps): ReactNode {
  const dialogs = useDialogs();
  const changes = useInquiryChanges(inquiry.id);
  const alertFailure = useFailureAlert();

  async function save(values: QuestionValues, edit: { version?: number }): Promise<boolean> {
    if (!(await dialogs.confirm('문의를 수정하시겠습니까?'))) return false;
    try {
      await changes.edit.mutateAsync({ ...values, ...edit, id: inquiry.id });
    } catch (error) {
      // The form shows what was saved meanwhile, and saves over it at the next press.
      if (hasErrorCode(error, 'COMMON-0012')) throw error;
      await alertFailure('1:1문의 수정에 실패했습니다. 다시 시도해주세요.', error);
      return false;
    }
    dialogs.toast('문의를 수정했습니다.');
    onClose();
    return true;
  }

  async function removeFile(file: Attachment): Promise<void> {
    const options = { detail: file.orgName, danger: true };
    if (!(await dialogs.confirm('해당 파일을 삭제하시겠습니까?', options))) return;
    await changes.removeFile
      .mutateAsync(file.id)
      .catch((error: unknown) =>
        alertFailure('파일 삭제에 실패했습니다. 다시 시도해주세요.', error),
      );
  }

  return (
    <AntdScope>
      <InquiryForm
        saved={inquiry}
        draft={draftNameOf(inquiry.id)}
        onSubmit={save}
        onCancel={onClose}
      >
        <AttachmentList files={inquiry.filesUrl} onRemove={(file) => void removeFile(file)} />
      </InquiryForm>
    </AntdScope>
  );
}
