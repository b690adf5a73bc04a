import { useDialogs, useNavigate, useUser } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { FormError, PlainForm } from '@workation/shared/ui/plain-form';
import { type ReactNode, useState } from 'react';
import { ALL_REQUIRED } from '../entry/checks';
import { NameField } from '../entry/name-field';
import { TermsLine } from '../entry/terms-line';
import { useNewPassword } from '../entry/use-new-password';
import { type Invitation, useAcceptInvitation } from './use-invitation';

export function AcceptForm({
  token,
  invitation,
}: {
  token: string;
  invitation: Invitation;
}): ReactNode {
  const { email, hasAccount } = invitation;
  const [name, setName] = useState(invitation.name);
  const password = useNewPassword('비밀번호');
  const [wasSubmitted, setSubmitted] = useState(false);
  const accept = useAcceptInvitation(token);
  const { user, refresh } = useUser();
  const { alert } = useDialogs();
  const navigate = useNavigate();
  const isFilled = hasAccount || Boolean(name.trim() && password.isFilled);

  async function enterConsole({ message }: { message: string }): Promise<void> {
    const isLoggedIn =
      hasAccount &&
      user?.userId === email &&
      (await refresh().then(
        () => true,
        () => false,
      ));
    void navigate(isLoggedIn ? '/console' : '/login?next=/console', {
      replace: true,
      state: { email },
    });
    void alert(message, isLoggedIn ? undefined : '로그인하면 관리 화면으로 이동합니다.');
  }

  function submit(): void {
    setSubmitted(true);
    if (!isFilled || password.hasProblem) return;
    accept.mutate(hasAccount ? {} : { name, userPwd: password.value }, { onSuccess: enterConsole });
  }

  return (
    <PlainForm onSubmit={submit}>
      {!hasAccount && (
        <>
          <input hidden readOnly autoComplete="username" value={email} />
          <NameField value={name} onChange={setName} />
          {password.fields}
        </>
      )}
      <FormError problem={wasSubmitted && !isFilled && ALL_REQUIRED} error={accept.error} />
      <Button type="submit" size="large" busy={accept.isPending || accept.isSuccess}>
        초대 수락
      </Button>
      {!hasAccount && <TermsLine action="수락하면" />}
    </PlainForm>
  );
}
