import { Link } from '@workation/shared/host';
import { RESEND_COOLDOWN_SECONDS } from '@workation/shared/rules/account';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { FormError, PlainForm } from '@workation/shared/ui/plain-form';
import { EmailField } from '@workation/shared/ui/text-field';
import { type ReactNode, useState } from 'react';
import { EntryPanel, Note } from '../entry/entry-panel';
import { MailboxHint } from '../entry/mailbox-hint';
import { useCooldown } from '../entry/use-cooldown';
import { useNext } from '../entry/use-next';
import { usePassedEmail } from '../entry/use-passed-email';
import { useForgotPassword } from './use-forgot-password';

export default function ForgotPasswordPage(): ReactNode {
  const [email, setEmail] = useState(usePassedEmail());
  const forgot = useForgotPassword();
  const { withNext } = useNext();
  const { secondsLeft, start } = useCooldown();
  // Someone who mistyped their address need not wait to try the right one.
  const isSent = forgot.isSuccess && forgot.variables === email;
  const mustWait = isSent && secondsLeft > 0;

  return (
    <EntryPanel
      title="비밀번호 찾기"
      lead="가입한 이메일로 비밀번호를 새로 정할 수 있는 링크를 보내 드립니다."
    >
      <PlainForm
        onSubmit={() => forgot.mutate(email, { onSuccess: () => start(RESEND_COOLDOWN_SECONDS) })}
      >
        <EmailField
          hint="소셜 계정으로 가입했다면 비밀번호 없이 그 계정으로 로그인해 주세요."
          value={email}
          onChange={setEmail}
        />
        {isSent && (
          <div role="status">
            <Callout tone="success">{forgot.data.message}</Callout>
          </div>
        )}
        <FormError error={forgot.error} fallback="메일 발송에 실패했습니다." />
        <Button type="submit" size="large" busy={forgot.isPending} disabled={mustWait}>
          재설정 링크 받기{mustWait && ` (${secondsLeft}초)`}
        </Button>
        {isSent && <MailboxHint />}
      </PlainForm>
      <Note>
        <Link to={withNext('/login')}>로그인으로 돌아가기</Link>
      </Note>
    </EntryPanel>
  );
}
