import { Dialog } from '@workation/shared/forms/dialog';
import { FormActions } from '@workation/shared/forms/form';
import { useDialogs } from '@workation/shared/host';
import { formatInstant } from '@workation/shared/rules/dates';
import { Button, buttonClass } from '@workation/shared/ui/button';
import { Field } from '@workation/shared/ui/field';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import type { PreviewLink } from './use-releases';

interface PreviewDialogProps {
  title: string;
  link: PreviewLink;
  onClose(): void;
}

export function PreviewDialog({ title, link, onClose }: PreviewDialogProps): ReactNode {
  const { toast } = useDialogs();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link.url);
      toast('링크를 복사했습니다.');
    } catch {
      toast('복사하지 못했습니다. 링크를 선택해서 직접 복사해 주세요.', 'error');
    }
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Field
        label="미리보기 링크"
        hint={`링크를 연 브라우저에만 이 버전이 보입니다. ${formatInstant(link.expiresAt)}까지 쓸 수 있습니다.`}
      >
        {(control) => (
          <Input {...control} readOnly value={link.url} onFocus={({ target }) => target.select()} />
        )}
      </Field>
      <FormActions>
        <Button variant="secondary" onClick={() => void copy()}>
          복사
        </Button>
        <a className={buttonClass()} href={link.url}>
          열기
        </a>
      </FormActions>
    </Dialog>
  );
}
