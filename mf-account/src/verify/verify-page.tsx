import { hasErrorCode } from '@workation/shared/client';
import { useSearchParams } from '@workation/shared/host';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';
import { EntryPanel } from '../entry/entry-panel';
import { LinkState } from '../entry/link-state';
import { useLinkNext } from '../entry/use-link-next';
import { useNext } from '../entry/use-next';
import { usePassedEmail } from '../entry/use-passed-email';
import { ResendForm } from './resend-form';
import { useVerification } from './use-verification';

function MailSent(): ReactNode {
  const email = usePassedEmail();
  const lead = (
    <>
      <strong>{email || '등록된 이메일'}</strong> 주소로 인증 메일을 보냈습니다. 메일의 링크를 열면
      가입이 끝납니다.
    </>
  );
  return (
    <EntryPanel icon="mail" title="이메일 인증" lead={lead}>
      <ResendForm knownEmail={email} />
    </EntryPanel>
  );
}

function LinkOpened({ token }: { token: string }): ReactNode {
  const verification = useVerification(token);
  const { data: verified, error } = verification;
  const { next, withNext } = useNext();
  useLinkNext(verified?.next);
  if (!verified) {
    const email = hasErrorCode(error, 'AUTH-4001') ? String(error.details.userId ?? '') : '';
    return (
      <LinkState title="이메일 인증" query={verification} deadCodes={['AUTH-4001', 'AUTH-4002']}>
        <ResendForm knownEmail={email} />
      </LinkState>
    );
  }
  return (
    <EntryPanel
      icon="check"
      title="이메일 인증이 완료되었습니다"
      lead={
        next === '/'
          ? '이제 로그인하고 워케이션을 예약해 보세요.'
          : '로그인하면 보던 화면으로 돌아갑니다.'
      }
    >
      <LinkButton size="large" to={withNext('/login')} replace>
        로그인하러 가기
      </LinkButton>
    </EntryPanel>
  );
}

export default function VerifyPage(): ReactNode {
  const token = useSearchParams()[0].get('token');
  return token ? <LinkOpened token={token} /> : <MailSent />;
}
