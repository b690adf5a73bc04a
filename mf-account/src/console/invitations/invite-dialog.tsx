import { useDialogs } from '@workation/shared/host';
import { MAX_NAME_LENGTH } from '@workation/shared/rules/account';
import { type ReactNode, useState } from 'react';
import { FormDialog } from '../../forms/form-dialog';
import { FormError } from '../../forms/form-error';
import { EmailField, TextField } from '../../forms/text-field';
import { useInvite } from './use-invitations';

export function InviteDialog({ onClose }: { onClose(): void }): ReactNode {
  const [name, setName] = useState('');
  const [email, setEmail] = useState('');
  const invite = useInvite();
  const { toast } = useDialogs();

  function onSuccess(): void {
    onClose();
    toast('초대 메일을 보냈습니다.');
  }

  return (
    <FormDialog
      title="호스트 초대"
      submitLabel="초대 메일 보내기"
      busy={invite.isPending}
      onSubmit={() => invite.mutate({ name, email }, { onSuccess })}
      onClose={onClose}
    >
      <TextField
        label="이름"
        autoComplete="off"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      <EmailField
        autoComplete="off"
        hint="메일의 링크에서 수락하면 호스트가 됩니다."
        value={email}
        onChange={setEmail}
      />
      <FormError error={invite.error} />
    </FormDialog>
  );
}
