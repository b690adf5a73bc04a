import { hasErrorCode } from '@workation/shared/client';
import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { check } from '@workation/shared/forms/rules';
import { useDialogs } from '@workation/shared/host';
import { MIN_PASSWORD_LENGTH } from '@workation/shared/rules/account';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { passwordProblem } from '../entry/checks';
import { type Passwords, useChangePassword } from './use-change-password';

export function PasswordDialog({ onClose }: { onClose(): void }): ReactNode {
  const change = useChangePassword();
  const { confirm, toast } = useDialogs();

  async function submit(passwords: Passwords): Promise<false | void> {
    const detail = '다른 기기에서는 모두 로그아웃됩니다.';
    if (!(await confirm('비밀번호를 변경하시겠습니까?', { detail }))) return false;
    const { message } = await change.mutateAsync(passwords, {
      onError: () => toast('비밀번호 변경에 실패했습니다.', 'error'),
    });
    onClose();
    toast(message);
  }

  return (
    <FormDialog
      title="비밀번호 변경"
      submitLabel="저장"
      fieldAtFault={(error) => (hasErrorCode(error, 'AUTH-1002') ? ['currentPassword'] : undefined)}
      initialValues={{ currentPassword: '', newPassword: '' }}
      onSubmit={submit}
      onClose={onClose}
    >
      <FormItem
        name="currentPassword"
        label="현재 비밀번호"
        rules={[{ required: true, message: '현재 비밀번호를 입력해 주세요.' }]}
      >
        <Input.Password autoComplete="current-password" autoCapitalize="none" spellCheck={false} />
      </FormItem>
      <FormItem
        name="newPassword"
        label="새 비밀번호"
        extra={`${MIN_PASSWORD_LENGTH}자 이상 입력해 주세요.`}
        rules={[
          { required: true, message: '새 비밀번호를 입력해 주세요.' },
          check(passwordProblem),
        ]}
      >
        <Input.Password autoComplete="new-password" autoCapitalize="none" spellCheck={false} />
      </FormItem>
    </FormDialog>
  );
}
