import { errorMessage, hasErrorCode } from '@workation/shared/client';
import { Link, useDialogs } from '@workation/shared/host';
import { normalizeEmail } from '@workation/shared/rules/email';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { LinkButton } from '@workation/shared/ui/link-button';
import { FormError, PlainForm } from '@workation/shared/ui/plain-form';
import { EmailField, PasswordField } from '@workation/shared/ui/text-field';
import { type ReactNode, useState } from 'react';
import { useNext } from '../entry/use-next';
import { usePassedEmail } from '../entry/use-passed-email';
import { useSocialFailure } from '../social/use-social-failure';
import styles from './login.module.css';
import type { Login } from './use-login';

const SAVED_EMAIL = 'savedEmail';
const LOGIN_FAILED = '로그인 중 오류가 발생했습니다.';

export function LoginForm({ login }: { login: Login }): ReactNode {
  const passedEmail = usePassedEmail();
  const [email, setEmail] = useState(
    () => passedEmail || (localStorage.getItem(SAVED_EMAIL) ?? ''),
  );
  const [isRemembered, setRemembered] = useState(() => localStorage.getItem(SAVED_EMAIL) !== null);
  const [password, setPassword] = useState('');
  const [wasSubmitted, setSubmitted] = useState(false);
  const { withNext } = useNext();
  const socialFailure = useSocialFailure(LOGIN_FAILED);
  const { alert } = useDialogs();
  const userId = normalizeEmail(email);
  const isFilled = Boolean(userId && password);

  function remember(isWanted: boolean): void {
    setRemembered(isWanted);
    if (!isWanted) localStorage.removeItem(SAVED_EMAIL);
  }

  function submit(): void {
    setSubmitted(true);
    if (!isFilled) return;
    if (isRemembered) localStorage.setItem(SAVED_EMAIL, userId);
    login.mutate(
      { userId, userPwd: password },
      { onError: (error) => alert(errorMessage(error, LOGIN_FAILED)) },
    );
  }

  return (
    <PlainForm onSubmit={submit}>
      <EmailField autoComplete="username" value={email} onChange={setEmail} />
      <PasswordField
        label="비밀번호"
        name="password"
        autoComplete="current-password"
        value={password}
        onChange={setPassword}
      />
      <div className={styles.options}>
        <label>
          <input
            type="checkbox"
            checked={isRemembered}
            onChange={(event) => remember(event.target.checked)}
          />
          아이디 저장
        </label>
        <Link to={withNext('/password/forgot')} state={{ email: userId }}>
          비밀번호 찾기
        </Link>
      </div>
      {socialFailure && !wasSubmitted && (
        <Callout tone={socialFailure.isCancelled ? 'info' : 'danger'}>
          {socialFailure.message}
        </Callout>
      )}
      <FormError
        problem={wasSubmitted && !isFilled && '이메일과 비밀번호를 모두 입력해 주세요.'}
        error={login.error}
        fallback={LOGIN_FAILED}
      />
      {hasErrorCode(login.error, 'AUTH-1003') && (
        <LinkButton variant="secondary" to={withNext('/verify')} state={{ email: userId }}>
          인증 메일 다시 받기
        </LinkButton>
      )}
      <Button type="submit" size="large" busy={login.isPending}>
        로그인
      </Button>
    </PlainForm>
  );
}
