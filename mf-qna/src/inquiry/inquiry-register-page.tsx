import { errorMessage } from '@workation/shared/client';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { Page } from '@workation/shared/ui/page';
import { type ReactNode, useRef } from 'react';
import { useDraft } from '../drafts/use-draft';
import { InquiryForm } from './inquiry-form';
import { type QuestionValues, useInquiryChanges } from './use-inquiries';

const BLANK: QuestionValues = { categoryId: '', questionTitle: '', questionContent: '' };

export default function InquiryRegisterPage(): ReactNode {
  const dialogs = useDialogs();
  const navigate = useNavigate();
  const changes = useInquiryChanges();
  const draft = useDraft('new-inquiry', BLANK);
  const lastAttempt = useRef({ content: '', key: '' });

  /** Sending the same inquiry again, after a lost reply, must not file a second one. */
  function requestKeyFor(files: File[]): string {
    const content = JSON.stringify([draft.values, files.map(({ name, size }) => [name, size])]);
    if (content !== lastAttempt.current.content) {
      lastAttempt.current = { content, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
    }
    return lastAttempt.current.key;
  }

  async function submit(files: File[]): Promise<void> {
    try {
      await changes.file(draft.values, files, requestKeyFor(files));
    } catch (error) {
      return dialogs.alert(errorMessage(error));
    }
    draft.discard();
    void navigate('/qna/list');
    await dialogs.alert('1:1문의 등록이 완료되었습니다.');
  }

  const cancel = (): void => {
    draft.discard();
    void navigate('/qna/list');
  };

  return (
    <Page title="1:1 문의 작성" description="문의 내용은 본인과 운영자만 볼 수 있습니다.">
      <InquiryForm draft={draft} onSubmit={submit} onCancel={cancel} />
    </Page>
  );
}
