import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { atMost, check, required } from '@workation/shared/forms/rules';
import { useDialogs } from '@workation/shared/host';
import { MAX_NAME_LENGTH } from '@workation/shared/rules/account';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { emailProblem } from '../../entry/checks';
import { useInvite } from './use-invitations';

export function InviteDialog({ onClose }: { onClose(): void }): ReactNode {
  const invite = useInvite();
  const { toast } = useDialogs();
  return (
    <FormDialog
      title="호스트 초대"
      submitLabel="초대 메일 보내기"
      initialValues={{ name: '', email: '' }}
      onSubmit={async (invitee) => {
        await invite.mutateAsync(invitee);
        onClose();
        toast('초대 메일을 보냈습니다.');
      }}
      onClose={onClose}
    >
      <FormItem
        name="name"
        label="이름"
        rules={[required('이름을 입력해 주세요.'), atMost(MAX_NAME_LENGTH)]}
      >
        <Input autoComplete="off" />
      </FormItem>
      <FormItem
        name="email"
        label="이메일"
        extra="메일의 링크에서 수락하면 호스트가 됩니다."
        rules={[
          required('이메일을 입력해 주세요.'),
          { ...check(emailProblem), validateTrigger: 'onSubmit' },
        ]}
      >
        <Input type="email" autoComplete="off" placeholder="name@example.com" />
      </FormItem>
    </FormDialog>
  );
}
