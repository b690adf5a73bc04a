import { hasErrorCode } from '@workation/shared/client';
import { useDialogs, useNavigate, useSearchParams, useUser } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { LinkButton } from '@workation/shared/ui/link-button';
import { FormError, PlainForm } from '@workation/shared/ui/plain-form';
import { type ReactNode, useState } from 'react';
import { ALL_REQUIRED } from '../entry/checks';
import { EntryPanel } from '../entry/entry-panel';
import { LinkState } from '../entry/link-state';
import { NameField } from '../entry/name-field';
import { useLinkNext } from '../entry/use-link-next';
import { useNewPassword } from '../entry/use-new-password';
import { useNext } from '../entry/use-next';
import { type ResetLink, useResetLink, useResetPassword } from './use-reset-password';

const TITLE = '비밀번호 재설정';

function ResetForm({ token, link }: { token: string; link: ResetLink }): ReactNode {
  const { userId: email, needsName } = link;
  const [name, setName] = useState('');
  const password = useNewPassword('새 비밀번호');
  const [wasSubmitted, setSubmitted] = useState(false);
  const reset = useResetPassword(token);
  const { user, forget } = useUser();
  const { alert } = useDialogs();
  const navigate = useNavigate();
  const loginPath = useNext().withNext('/login');
  const isFilled = password.isFilled && Boolean(!needsName || name.trim());

  function submit(): void {
    setSubmitted(true);
    if (!isFilled || password.hasProblem) return;
    const account = { newPassword: password.value, name: needsName ? name : undefined };
    reset.mutate(account, {
      onSuccess({ message }) {
        if (user?.userId === email) forget(loginPath);
        else void navigate(loginPath, { replace: true, state: { email } });
        void alert(message);
      },
    });
  }

  return (
    <PlainForm onSubmit={submit}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      {needsName && (
        <NameField
          hint="이메일 인증 전에 만들어진 계정이라 이름도 새로 정합니다."
          value={name}
          onChange={setName}
        />
      )}
      {password.fields}
      <FormError problem={wasSubmitted && !isFilled && ALL_REQUIRED} error={reset.error} />
      <Button type="submit" size="large" busy={reset.isPending}>
        비밀번호 변경
      </Button>
    </PlainForm>
  );
}

export default function ResetPasswordPage(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const link = useResetLink(token);
  const { withNext } = useNext();
  const expired = hasErrorCode(link.error, 'AUTH-5001') ? link.error.details : {};
  useLinkNext(link.data?.next ?? (expired.next as string | undefined));
  if (!link.data) {
    return (
      <LinkState title={TITLE} query={link} deadCodes={['AUTH-5001']}>
        <LinkButton size="large" to={withNext('/password/forgot')}>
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
      <ResetForm token={token} link={link.data} />
    </EntryPanel>
  );
}
