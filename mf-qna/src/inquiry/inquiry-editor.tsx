import type { Attachment, Inquiry } from '@workation/shared/contracts/support/inquiries';
import { useDialogs } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { useDraft } from '../drafts/use-draft';
import { AttachmentList } from './attachment-list';
import { InquiryForm } from './inquiry-form';
import { useFailureAlert } from './use-failure-alert';
import { useInquiryChanges } from './use-inquiries';

interface InquiryEditorProps {
  inquiry: Inquiry;
  onClose(): void;
}

export function InquiryEditor({ inquiry, onClose }: InquiryEditorProps): ReactNode {
  const dialogs = useDialogs();
  const changes = useInquiryChanges();
  const alertFailure = useFailureAlert();
  const { id, categoryId, questionTitle, questionContent } = inquiry;
  const draft = useDraft(`inquiry-${id}`, {
    categoryId: String(categoryId),
    questionTitle,
    questionContent,
  });

  const close = (): void => {
    draft.discard();
    onClose();
  };

  async function save(files: File[]): Promise<void> {
    if (!(await dialogs.confirm('문의를 수정하시겠습니까?'))) return;
    try {
      await changes.edit(id, draft.values, files);
      dialogs.toast('문의를 수정했습니다.');
      close();
    } catch (error) {
      await alertFailure('1:1문의 수정에 실패했습니다. 다시 시도해주세요.', error);
    }
  }

  async function removeFile(file: Attachment): Promise<void> {
    const options = { detail: file.orgName, danger: true };
    if (!(await dialogs.confirm('해당 파일을 삭제하시겠습니까?', options))) return;
    await changes
      .removeFile(file.id)
      .catch((error: unknown) =>
        alertFailure('파일 삭제에 실패했습니다. 다시 시도해주세요.', error),
      );
  }

  return (
    <InquiryForm draft={draft} saved={inquiry} onSubmit={save} onCancel={close}>
      <AttachmentList files={inquiry.filesUrl} onRemove={(file) => void removeFile(file)} />
    </InquiryForm>
  );
}
