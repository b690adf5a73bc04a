import { Link, useUser } from '@workation/shared/host';
import { Callout } from '@workation/shared/ui/callout';
import { type ReactNode } from 'react';
import { EntryPanel, Note } from '../entry/entry-panel';
import { TermsLine } from '../entry/terms-line';
import { useNext } from '../entry/use-next';
import { SocialButtons } from '../social/social-buttons';
import { DemoLogins } from './demo-logins';
import { LoginForm } from './login-form';
import { useLogin } from './use-login';

export default function LoginPage(): ReactNode {
  const { next, withNext } = useNext();
  const { user } = useUser();
  const login = useLogin(next);
  const demoLogin = useLogin(next);
  const isEntering = [login, demoLogin].some(({ isPending, isSuccess }) => isPending || isSuccess);
  return (
    <EntryPanel
      title="로그인"
      lead={next === '/' ? '다시 만나서 반가워요.' : '로그인하면 보던 화면으로 돌아갑니다.'}
    >
      {user && !isEntering && (
        <Callout>
          {user.name}님으로 로그인되어 있습니다. <Link to={next}>이 계정으로 계속하기</Link>
        </Callout>
      )}
      {globalThis.navigator?.cookieEnabled === false && (
        <Callout tone="warning">
          브라우저가 쿠키를 차단하고 있어, 화면을 새로 열면 로그인이 풀립니다. 이 사이트의 쿠키를
          허용해 주세요.
        </Callout>
      )}
      <DemoLogins login={demoLogin} />
      <LoginForm login={login} />
      <Note>
        아직 계정이 없나요? <Link to={withNext('/join')}>회원가입</Link>
      </Note>
      <SocialButtons action="로그인">
        <TermsLine action="소셜 계정으로 처음 로그인하면" />
      </SocialButtons>
    </EntryPanel>
  );
}
