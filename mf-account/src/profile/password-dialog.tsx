import { errorMessage, hasErrorCode } from '@workation/shared/client';
import { useDialogs } from '@workation/shared/host';
import { MIN_PASSWORD_LENGTH } from '@workation/shared/rules/account';
import { type ReactNode, useState } from 'react';
import { ALL_REQUIRED, passwordProblem } from '../forms/checks';
import { FormDialog } from '../forms/form-dialog';
import { FormError } from '../forms/form-error';
import { PasswordField } from '../forms/password-field';
import { useChangePassword } from './use-change-password';

export function PasswordDialog({ onClose }: { onClose(): void }): ReactNode {
  const [currentPassword, setCurrent] = useState('');
  const [newPassword, setNew] = useState('');
  const [wasSubmitted, setSubmitted] = useState(false);
  const change = useChangePassword();
  const { confirm, toast } = useDialogs();
  const isFilled = Boolean(currentPassword && newPassword);
  const isCurrentWrong = hasErrorCode(change.error, 'AUTH-1002');

  async function submit(): Promise<void> {
    setSubmitted(true);
    if (!isFilled || passwordProblem(newPassword)) return;
    const detail = '다른 기기에서는 모두 로그아웃됩니다.';
    if (!(await confirm('비밀번호를 변경하시겠습니까?', { detail }))) return;
    change.mutate(
      { currentPassword, newPassword },
      {
        onSuccess({ message }) {
          onClose();
          toast(message);
        },
        onError: () => toast('비밀번호 변경에 실패했습니다.', 'error'),
      },
    );
  }

  return (
    <FormDialog
      title="비밀번호 변경"
      submitLabel="저장"
      busy={change.isPending}
      onSubmit={submit}
      onClose={onClose}
    >
      <PasswordField
        label="현재 비밀번호"
        autoComplete="current-password"
        error={isCurrentWrong ? errorMessage(change.error) : null}
        value={currentPassword}
        onChange={setCurrent}
      />
      <PasswordField
        label="새 비밀번호"
        autoComplete="new-password"
        hint={`${MIN_PASSWORD_LENGTH}자 이상 입력해 주세요.`}
        error={passwordProblem(newPassword)}
        value={newPassword}
        onChange={setNew}
      />
      <FormError
        problem={wasSubmitted && !isFilled && ALL_REQUIRED}
        error={!isCurrentWrong && change.error}
      />
    </FormDialog>
  );
}
