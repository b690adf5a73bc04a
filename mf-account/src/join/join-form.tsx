import { errorMessage, hasErrorCode } from '@workation/shared/client';
import { Link, useDialogs, useNavigate } from '@workation/shared/host';
import { normalizeEmail } from '@workation/shared/rules/email';
import { Button } from '@workation/shared/ui/button';
import { FormError, PlainForm } from '@workation/shared/ui/plain-form';
import { EmailField } from '@workation/shared/ui/text-field';
import { type ReactNode, useState } from 'react';
import { ALL_REQUIRED, emailProblem } from '../entry/checks';
import { Note } from '../entry/entry-panel';
import { NameField } from '../entry/name-field';
import { TermsLine } from '../entry/terms-line';
import { useNewPassword } from '../entry/use-new-password';
import { useNext } from '../entry/use-next';
import { useJoin } from './use-join';

const JOIN_FAILED = '회원가입 중 오류가 발생했습니다.';

export function JoinForm(): ReactNode {
  const [name, setName] = useState('');
  const [email, setEmail] = useState('');
  const password = useNewPassword('비밀번호');
  const [wasSubmitted, setSubmitted] = useState(false);
  const join = useJoin();
  const { alert } = useDialogs();
  const { nextToMail, withNext } = useNext();
  const navigate = useNavigate();
  const userId = normalizeEmail(email);
  const isFilled = Boolean(name.trim() && userId && password.isFilled);

  function submit(): void {
    setSubmitted(true);
    if (!isFilled || emailProblem(email) || password.hasProblem) return;
    join.mutate(
      { userId, userPwd: password.value, name, next: nextToMail },
      {
        onSuccess() {
          void navigate(withNext('/verify'), { state: { email: userId } });
          void alert('회원가입이 완료되었습니다. 이메일을 확인해 주세요.');
        },
        onError: (error) => alert(errorMessage(error, JOIN_FAILED)),
      },
    );
  }

  return (
    <PlainForm onSubmit={submit}>
      <NameField value={name} onChange={setName} />
      <EmailField error={emailProblem(email)} value={email} onChange={setEmail} />
      {password.fields}
      <FormError
        problem={wasSubmitted && !isFilled && ALL_REQUIRED}
        error={join.error}
        fallback={JOIN_FAILED}
      />
      {hasErrorCode(join.error, 'AUTH-1001') && (
        <Note>
          비밀번호가 기억나지 않나요?{' '}
          <Link to={withNext('/password/forgot')} state={{ email: userId }}>
            비밀번호 찾기
          </Link>
        </Note>
      )}
      <Button type="submit" size="large" busy={join.isPending}>
        회원가입
      </Button>
      <TermsLine action="가입하면" />
    </PlainForm>
  );
}
