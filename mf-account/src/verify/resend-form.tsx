import { hasErrorCode } from '@workation/shared/client';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { LinkButton } from '@workation/shared/ui/link-button';
import { FormError, PlainForm } from '@workation/shared/ui/plain-form';
import { EmailField } from '@workation/shared/ui/text-field';
import { type ReactNode, useState } from 'react';
import { MailboxHint } from '../entry/mailbox-hint';
import { useNext } from '../entry/use-next';
import { useResend } from './use-resend';

/** Asks for the address when `knownEmail` is empty. */
export function ResendForm({ knownEmail }: { knownEmail: string }): ReactNode {
  const [email, setEmail] = useState(knownEmail);
  const { resend, secondsLeft } = useResend();
  const { withNext } = useNext();
  const isVerified = hasErrorCode(resend.error, 'AUTH-4003');
  const hasWaitedOut = hasErrorCode(resend.error, 'AUTH-4004') && secondsLeft === 0;

  return (
    <PlainForm onSubmit={() => resend.mutate(email)}>
      {!knownEmail && <EmailField value={email} onChange={setEmail} />}
      {(resend.isSuccess || isVerified) && (
        <div role="status">
          <Callout tone="success">
            {isVerified
              ? '이미 인증이 완료된 이메일입니다. 바로 로그인할 수 있습니다.'
              : '새 인증 메일을 보냈습니다.'}
          </Callout>
        </div>
      )}
      {!isVerified && !hasWaitedOut && (
        <FormError error={resend.error} fallback="메일 발송에 실패했습니다." />
      )}
      <Button
        type="submit"
        variant="secondary"
        size="large"
        busy={resend.isPending}
        disabled={secondsLeft > 0}
      >
        인증 메일 재발송{secondsLeft > 0 && ` (${secondsLeft}초)`}
      </Button>
      <LinkButton size="large" to={withNext('/login')} state={{ email }}>
        로그인하러 가기
      </LinkButton>
      <MailboxHint />
    </PlainForm>
  );
}
