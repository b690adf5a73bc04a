import { useDialogs, useNavigate, useSearchParams, useUser } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { LinkButton } from '@workation/shared/ui/link-button';
import { FormError, PlainForm } from '@workation/shared/ui/plain-form';
import { type ReactNode, useState } from 'react';
import { ALL_REQUIRED } from '../entry/checks';
import { EntryPanel } from '../entry/entry-panel';
import { LinkState } from '../entry/link-state';
import { useNewPassword } from '../entry/use-new-password';
import { useResetLink, useResetPassword } from './use-reset-password';

const TITLE = '비밀번호 재설정';

function ResetForm({ token, email }: { token: string; email: string }): ReactNode {
  const password = useNewPassword('새 비밀번호');
  const [wasSubmitted, setSubmitted] = useState(false);
  const reset = useResetPassword(token);
  const { user, forget } = useUser();
  const { alert } = useDialogs();
  const navigate = useNavigate();

  function submit(): void {
    setSubmitted(true);
    if (!password.isFilled || password.hasProblem) return;
    reset.mutate(password.value, {
      onSuccess({ message }) {
        if (user?.userId === email) forget('/login');
        else void navigate('/login', { replace: true, state: { email } });
        void alert(message);
      },
    });
  }

  return (
    <PlainForm onSubmit={submit}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      {password.fields}
      <FormError problem={wasSubmitted && !password.isFilled && ALL_REQUIRED} error={reset.error} />
      <Button type="submit" size="large" busy={reset.isPending}>
        비밀번호 변경
      </Button>
    </PlainForm>
  );
}

export default function ResetPasswordPage(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const link = useResetLink(token);
  if (!link.data) {
    return (
      <LinkState title={TITLE} query={link} deadCodes={['AUTH-5001']}>
        <LinkButton size="large" to="/password/forgot">
          비밀번호 찾기
        </LinkButton>
      </LinkState>
    );
  }
  const lead = (
    <>
      <strong>{link.data.userId}</strong> 계정의 새 비밀번호를 정해 주세요. 바꾸면 모든 기기에서
      로그아웃됩니다.
    </>
  );
  return (
    <EntryPanel title={TITLE} lead={lead}>
      <ResetForm token={token} email={link.data.userId} />
    </EntryPanel>
  );
}
